/* Writing results. `main` checks standard output once, at the end; a command that writes without
 * bound also stops when ferror(stdout) is set. */
#ifndef APP_CLI_OUTPUT_H
#define APP_CLI_OUTPUT_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* How every reply is dumped, by the command and by the server. */
#define JSON_STYLE (JSON_COMPACT | JSON_REAL_PRECISION(10))

/* Prints one line to standard output, and releases `value`. */
void print_json_line(json_t *value);

/* True on a terminal, unless NO_COLOR is set. */
bool wants_colour(FILE *out);

/* A progress bar on standard error, drawn only if that is a terminal. */
void progress_show(double fraction, const char *caption);
void progress_clear(void);

#endif
