#ifndef APP_CLI_HELP_H
#define APP_CLI_HELP_H

#include "cli/command.h"

/* The commands of one group, or all of them when `group` is NULL. */
void help_print_overview(FILE *out, const char *group);
void help_print_command(FILE *out, const Command *command);
/* One line that says where the command's help is. */
void help_print_hint(FILE *out, const Command *command);

#endif
