/* Prints the command table as the entries of a bash array, for completion.bash. */
#include "cli/command.h"

static void print_entry(const Command *command) {
    printf("    ['%s%s%s']='operands=", command->group ? command->group : "",
           command->group ? " " : "", command->name);
    for (const char *c = command->operands; c && *c; c++)
        putchar(*c == ' ' ? ',' : *c);
    for (const Option *option = command->options; option->name; option++) {
        const char *equals = option->value ? "=" : "";
        const char *value = option->value ? option->value : "";
        printf(" --%s%s%s", option->name, equals, value);
        if (option->letter) printf(" -%c%s%s", option->letter, equals, value);
    }
    puts(" --help'");
}

int main(void) {
    for (const Command *const *entry = all_commands; *entry; entry++)
        print_entry(*entry);
    return fflush(stdout) == 0 ? EXIT_OK : EXIT_FAILED;
}
