/* What the two `generate` commands share. Seeds are part of the interface: the same options must
 * give the same file in every release. */
#ifndef APP_CONTEST_GENERATOR_H
#define APP_CONTEST_GENERATOR_H

#include "base/random.h"
#include "cli/command.h"

enum { GENERATED_CASE_ROOM = 1024 };

/* Writes one case of the class numbered `kind`, and returns the end of the text. */
typedef char *CaseWriter(Random *random, int kind, char *text);

typedef struct {
    CaseWriter *write_case;
    const char *const *class_names; /* ending with NULL */
    int kind, cases;                /* unless --class and --cases say otherwise */
} Generator;

#define SEED_OPTION                                                                                \
    { .name = "seed", .value = "S", .help = "the same seed gives the same file (default 1)" }

/* Each case has a random stream of its own, so a longer file starts with a shorter one's cases. */
ExitStatus generator_run(Generator generator, const Args *args);

#endif
