/* A request for advice, checked and put in the terms that the search uses.
 *
 * The search has four steps:
 *   1. targets.c lists every winning hand within reach.
 *   2. graph.c finds the hands on the way to them, and the draws and discards between.
 *   3. values.c works backward, to the best expected payoff of each hand at each turn.
 *   4. forecast.c plays that policy forward, for the chances to be ready and to win.
 */
#ifndef TSR_MAHJONG_ADVICE_QUESTION_H
#define TSR_MAHJONG_ADVICE_QUESTION_H

#include <tessera/mahjong/advice.h>

#include "mahjong/types.h"

/* Bit n stands for suit n's red five. */
typedef unsigned RedSet;
enum { RED_SETS = 1 << TESSERA_MJ_SUITS };

typedef struct {
    const TesseraMjHand *hand;
    const TesseraMjAdviceOptions *options;
    int draws, unseen;
    uint8_t live[TESSERA_MJ_TYPES];
    RedSet held_reds, live_reds; /* both empty unless red fives pay */
} Question;

static inline RedSet five_red(int type) {
    return type_is_five(type) ? 1U << type_suit(type) : 0;
}

#endif
