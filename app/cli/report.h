/* Telling the user what went wrong. Each function returns the exit status that goes with it. */
#ifndef APP_CLI_REPORT_H
#define APP_CLI_REPORT_H

#include "cli/command.h"

/* `source:line:column: message`, leaving out what is unknown. `source` is a file's name, or NULL
 * to name the error's field instead. */
ExitStatus report_failure(const char *source, const TesseraError *error);
/* An option whose value could not be used: `--field: message`. */
ExitStatus report_bad_option(const TesseraError *error);

ExitStatus plain_failure(const char *format, ...) PRINTF_LIKE(1);
ExitStatus usage_failure(const char *format, ...) PRINTF_LIKE(1);

#endif
