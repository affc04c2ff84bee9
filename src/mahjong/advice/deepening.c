#include "mahjong/advice/deepening.h"
TesseraStatus tsr_search_in_time(const Question *question, TesseraMjAdvice *advice) {
    Budget budget = {.bytes_left = 1 << 28};
    return tsr_search(question, (Scope){.extra = 1}, &budget, advice);
}
