/* A valued win, as JSON and as text. */
#ifndef APP_MAHJONG_SCORE_OUTPUT_H
#define APP_MAHJONG_SCORE_OUTPUT_H

#include <jansson.h>
#include <stdio.h>
#include <tessera/mahjong/score.h>

typedef struct {
    TesseraMjHand hand;
    TesseraMjWin win;
    TesseraMjScore score;
} ScoredWin;

json_t *score_json(const ScoredWin *scored);
void score_print(FILE *out, const ScoredWin *scored);

/* A tile's name, which for a red five is "0m", "0p" or "0s". */
const char *tile_name(int type, bool red);

#endif
