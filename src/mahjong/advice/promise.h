/* The rough measure by which a selective search chooses what to follow.
 *
 * An aim's promise is its payoff, times the ways to draw the tiles that it needs, times a discount
 * for each of them. A hand's promise is the sum over its aims. It only steers: every figure is
 * still the true value of some way to play, so being selective can lower it but never raise it.
 */
#ifndef TSR_MAHJONG_ADVICE_PROMISE_H
#define TSR_MAHJONG_ADVICE_PROMISE_H

#include "mahjong/advice/line.h"
#include "mahjong/advice/payoff.h"

/* The factor for needing one tile of a type with so many live copies. */
static inline float promise_of_need(int live) {
    return 0.05F * (float)live;
}

/* Keeps, for each tile of the hand, the `breadth` likeliest targets that do without it. Their
 * promise lacks the payoff until tsr_weigh_by_payoff. */
bool tsr_narrow_targets(const Question *question, size_t breadth, Budget *budget, Targets *targets);
bool tsr_weigh_by_payoff(Payoffs *payoffs, Targets *targets);

/* The one of `discards` that leaves the most promise, or none if that is less than `to_beat`. */
Fit tsr_promising_discard(const Line *line, Aims aims, Fit discards, float to_beat);

#endif
