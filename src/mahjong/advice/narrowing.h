/* Cutting a search down to the targets that matter most. */
#ifndef TSR_MAHJONG_ADVICE_NARROWING_H
#define TSR_MAHJONG_ADVICE_NARROWING_H

#include "mahjong/advice/targets.h"

/* Keeps the `breadth` most promising targets of each choice, which has `moves[i]` moves. Says
 * whether that left any out. */
bool tsr_narrow_targets(const Question *question, const TesseraMjAdvice *advice, const int *moves,
                        size_t breadth, Budget *budget, Targets *targets);

#endif
