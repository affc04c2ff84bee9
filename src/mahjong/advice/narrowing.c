#include "mahjong/advice/narrowing.h"
bool tsr_narrow_targets(const Question *question, const TesseraMjAdvice *advice, const int *moves,
                        size_t breadth, Budget *budget, Targets *targets) {
    (void)question, (void)advice, (void)moves, (void)breadth, (void)budget, (void)targets;
    return false;
}
