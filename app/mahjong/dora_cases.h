/* Random cases of the dora problem, in the contest's format and within its limits. */
#ifndef APP_MAHJONG_DORA_CASES_H
#define APP_MAHJONG_DORA_CASES_H

#include "contest/generator.h"

typedef enum {
    DORA_ANY,
    DORA_NO_MIDDLES, /* every 3 to 7 is discarded */
    DORA_TWO_GONE,   /* at least two of each type are */
    DORA_THREE_GONE,
    DORA_NO_DORA,
} DoraClass;

extern const char *const dora_class_names[];

CaseWriter dora_write_case;

#endif
