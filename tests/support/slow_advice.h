/* The expected payoff of a waiting hand, by trying every draw and every discard. */
#ifndef TESTS_SUPPORT_SLOW_ADVICE_H
#define TESTS_SUPPORT_SLOW_ADVICE_H

#include <tessera/mahjong/advice.h>

typedef struct {
    TesseraMjHand hand;
    TesseraMjTiles wall;
    const TesseraMjAdviceOptions *options; /* with at most two dora */
    TesseraMjTiles first_hand, first_wall;
} SlowPlayer;

/* The player after making the choice. */
SlowPlayer slow_player(const TesseraMjHand *hand, const TesseraMjAdviceOptions *options,
                       const TesseraMjChoice *choice);

/* Exact: every drawn tile leaves the wall, and there is no limit on exchanges. */
double slow_exhaustive_value(const SlowPlayer *player, int draws);

/* The advice's own model with none of its short cuts: at most `moves` draws are kept, and a draw
 * that is let go shrinks the wall but no type's count. */
double slow_model_value(const SlowPlayer *player, int draws, int moves);

#endif
