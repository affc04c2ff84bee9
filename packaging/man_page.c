/* Prints the man page's COMMANDS section, in roff, from the command table. */
#include <string.h>

#include "cli/command.h"

static void print_escaped(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        switch (text[i]) {
        case '\\':
            fputs("\\e", stdout);
            break;
        case '-':
            fputs("\\-", stdout);
            break;
        case '\'':
        case '`': /* Help quotes with either. A shell needs the straight one. */
            fputs("\\(aq", stdout);
            break;
        default:
            putchar(text[i]);
        }
    }
}

static void print_words(const char *before, const char *words, const char *after) {
    fputs(before, stdout);
    print_escaped(words, strlen(words));
    fputs(after, stdout);
}

/* Indented lines are tables or examples and keep their shape. The rest is filled. */
static void print_text(const char *text) {
    bool in_table = false;
    for (const char *line = text; *line;) {
        size_t length = strcspn(line, "\n");
        bool indented = line[0] == ' ';
        if (indented != in_table) puts(indented ? ".EX" : ".EE");
        in_table = indented;
        if (length == 0) fputs(".PP", stdout);
        if (line[0] == '.') fputs("\\&", stdout);
        print_escaped(line, length);
        putchar('\n');
        line += length + (line[length] == '\n');
    }
    if (in_table) puts(".EE");
}

static void print_name(const char *before, const Command *command, const char *after) {
    fputs(before, stdout);
    if (command->group) print_words("", command->group, " ");
    print_words("", command->name, after);
}

static void print_option(const Option *option) {
    puts(".TP");
    if (option->letter) printf("\\fB\\-%c\\fR, ", option->letter);
    print_words("\\fB\\-\\-", option->name, "\\fR");
    if (option->value) print_words(" \\fI", option->value, "\\fR");
    putchar('\n');
    print_text(option->help);
}

static void print_command(const Command *command) {
    print_name(".SS \"tessera ", command, "\"\n");
    print_name("\\fBtessera ", command, "\\fR [\\fIOPTION\\fR...]");
    if (command->operands && *command->operands) print_words(" \\fI", command->operands, "\\fR");
    puts("\n.PP");
    print_text(command->description);
    for (const Option *option = command->options; option->name; option++)
        print_option(option);
    puts(".PP\nExample:");
    print_text(command->example);
}

int main(void) {
    for (const Command *const *entry = all_commands; *entry; entry++) {
        print_name(".TP 20\n\\fB", *entry, "\\fR\n");
        if (entry == all_commands) puts(".PD 0");
        print_text((*entry)->summary);
    }
    puts(".PD");
    for (const Command *const *entry = all_commands; *entry; entry++)
        print_command(*entry);
    return fflush(stdout) == 0 ? EXIT_OK : EXIT_FAILED;
}
