/* One search, of a set depth and breadth. */
#ifndef TSR_MAHJONG_ADVICE_SEARCH_H
#define TSR_MAHJONG_ADVICE_SEARCH_H

#include "mahjong/advice/budget.h"
#include "mahjong/advice/question.h"

typedef struct {
    int extra;
    size_t breadth; /* the likeliest targets to keep for each choice, or 0 for all */
} Scope;

/* `advice` comes with its choices and their shanten, and gets their figures. It is spoiled if the
 * budget fails. */
TesseraStatus tsr_search(const Question *question, Scope scope, Budget *budget,
                         TesseraMjAdvice *advice);

#endif
