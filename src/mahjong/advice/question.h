/* A request for advice, checked and put in the terms that the search uses.
 *
 * The search has three steps:
 *   1. targets.c lists every winning hand within reach.
 *   2. graph.c finds the hands on the way to them, and values.c works backward through those to
 *      the best expected payoff of each at each turn.
 *   3. forecast.c plays that policy forward, for the chances to be ready and to win.
 */
#ifndef TSR_MAHJONG_ADVICE_QUESTION_H
#define TSR_MAHJONG_ADVICE_QUESTION_H

#include <tessera/mahjong/advice.h>

#include "mahjong/types.h"

typedef struct {
    const TesseraMjHand *hand;
    const TesseraMjAdviceOptions *options;
    int draws, unseen;
    uint8_t live[TESSERA_MJ_TYPES];
    /* The red fives among the concealed and the unseen tiles; none unless they pay. */
    uint8_t held_reds[TESSERA_MJ_SUITS];
    TesseraMjTypes live_reds;
} Question;

#endif
