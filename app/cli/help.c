#include "cli/help.h"

#include <string.h>

enum { HELP_COLUMN = 26 };

static int print_name(FILE *out, const Command *command) {
    if (command->group) return fprintf(out, "%s %s", command->group, command->name);
    return fprintf(out, "%s", command->name);
}

/* Finishes a line that is `used` columns long so far, with `text` in the second column. */
static void print_second_column(FILE *out, int used, const char *text) {
    if (used > HELP_COLUMN - 2) {
        fputc('\n', out);
        used = 0;
    }
    for (const char *line = text; *line; used = 0) {
        int length = (int)strcspn(line, "\n");
        fprintf(out, "%*s%.*s\n", HELP_COLUMN - used, "", length, line);
        line += length + (line[length] == '\n');
    }
}

void help_print_overview(FILE *out, const char *group) {
    fputs("Tessera: exact solvers and analysis for mahjong and Connexion.\n\n"
          "Usage: tessera COMMAND [OPTION...]\n"
          "       tessera --version\n\nCommands:\n",
          out);
    const Command *last = NULL;
    for (const Command *const *entry = all_commands; *entry; entry++) {
        if (group && (!(*entry)->group || strcmp((*entry)->group, group) != 0)) continue;
        last = *entry;
        int used = fprintf(out, "  ");
        used += print_name(out, last);
        print_second_column(out, used, last->summary);
    }
    fputs("\nEvery command has --help.\n", out);
    if (last) fprintf(out, "\nExample:\n%s", last->example);
}

void help_print_command(FILE *out, const Command *command) {
    fputs("Usage: tessera ", out);
    print_name(out, command);
    fprintf(out, " [OPTION...]%s%s\n\n%s\nOptions:\n", command->operands ? " " : "",
            command->operands ? command->operands : "", command->description);
    for (const Option *option = command->options; option->name; option++) {
        int used = option->letter ? fprintf(out, "  -%c, ", option->letter) : fprintf(out, "  ");
        used += fprintf(out, "--%s", option->name);
        if (option->value) used += fprintf(out, " %s", option->value);
        print_second_column(out, used, option->help);
    }
    print_second_column(out, fprintf(out, "  -h, --help"), "show this help");
    fprintf(out, "\nExample:\n%s", command->example);
}

void help_print_hint(FILE *out, const Command *command) {
    fputs("Try 'tessera ", out);
    print_name(out, command);
    fputs(" --help'.\n", out);
}
