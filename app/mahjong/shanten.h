/* A hand's distance to a win, as JSON and as text. */
#ifndef APP_MAHJONG_SHANTEN_H
#define APP_MAHJONG_SHANTEN_H

#include <jansson.h>
#include <stdio.h>
#include <tessera/mahjong/shanten.h>

typedef struct {
    int count;
    TesseraMjWidening draws[TESSERA_MJ_TYPES];
} Widenings;

typedef struct {
    TesseraMjHand hand;
    TesseraMjShantenReport report;
    bool widened;                              /* whether the widening draws were asked for */
    Widenings widenings[TESSERA_MJ_FULL_SIZE]; /* for each of the report's outlooks */
} ShantenAnswer;

/* {hand, shanten, forms}, and for a waiting hand {useful, copies, live, widen}; for a full one
 * {discards: [{tile, shanten, forms, useful, copies, live, widen}]}. `widen`, which is there only
 * if it was asked for, is [{draw, discard, useful, copies}]. */
json_t *shanten_json(const ShantenAnswer *answer);
void shanten_print(FILE *out, const ShantenAnswer *answer);

#endif
