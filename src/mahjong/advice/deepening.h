/* Searching ever wider and deeper until the time is up. */
#ifndef TSR_MAHJONG_ADVICE_DEEPENING_H
#define TSR_MAHJONG_ADVICE_DEEPENING_H

#include "mahjong/advice/search.h"

/* As tsr_search, but running out of time or room is no failure. */
TesseraStatus tsr_search_in_time(const Question *question, TesseraMjAdvice *advice);

#endif
