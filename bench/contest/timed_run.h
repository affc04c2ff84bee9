/* Timing a whole process that reads one file and writes another. */
#ifndef BENCH_CONTEST_TIMED_RUN_H
#define BENCH_CONTEST_TIMED_RUN_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    double ms;
    double peak_megabytes;
} RunCost;

/* `command` is split into words as a shell would, but no shell is run or timed. `input` may be
 * NULL. Ends the benchmark if the command cannot be run or fails. */
RunCost timed_run(const char *command, bool portable, FILE *input, FILE *output);

/* A file that vanishes when it is closed. */
FILE *scratch_file(void);

/* Whether two files hold the same words, however they are spaced. */
bool same_answers(FILE *a, FILE *b);

#endif
