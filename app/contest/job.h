/* What `mahjong dora` and `connexion score` share: a file of cases goes in, and answers come out as
 * it is read. */
#ifndef APP_CONTEST_JOB_H
#define APP_CONTEST_JOB_H

#include "base/case_file.h"
#include "cli/command.h"

enum { JOB_BATCH = 128, JOB_ANSWER_ROOM = 24 };

typedef struct {
    const CaseFormat *format;
    /* Writes a line for each of up to JOB_BATCH cases, using up to JOB_ANSWER_ROOM bytes for each,
     * and returns the end of the text. */
    char *(*write_answers)(const void *cases, size_t count, TesseraPath path, char *text);
    json_t *(*json)(const void *item);
    void (*explain)(FILE *out, const void *item, uint64_t number);
} Job;

#define STRICT_OPTION                                                                              \
    { .name = "strict", .help = "accept only the contest's exact format and limits" }

/* The fields of a request. */
extern const char *const job_inputs[];

ExitStatus job_run(const Job *job, const Args *args);
/* {"cases": [...]} for the text in `input`, which may hold as many cases as a contest's file. */
TesseraStatus job_reply(const Job *job, const Args *args, json_t **reply, TesseraError *error);

#endif
