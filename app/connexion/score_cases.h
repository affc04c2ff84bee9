/* Random boards, in the scoring problem's format. */
#ifndef APP_CONNEXION_SCORE_CASES_H
#define APP_CONNEXION_SCORE_CASES_H

#include "contest/generator.h"

typedef enum {
    BOARDS_ANY, /* at most four of a tile */
    BOARDS_TWO_TILES,
    BOARDS_ONLY_R1,
    BOARDS_BENCHMARK, /* any number of a tile */
} BoardClass;

extern const char *const board_class_names[];

CaseWriter board_write_case;

#endif
