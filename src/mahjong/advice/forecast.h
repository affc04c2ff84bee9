/* What comes of playing the best policy from a node. */
#ifndef TSR_MAHJONG_ADVICE_FORECAST_H
#define TSR_MAHJONG_ADVICE_FORECAST_H

#include "mahjong/advice/budget.h"
#include "mahjong/advice/values.h"

/* It starts with `turns` and `budget`, and the rest zero. */
typedef struct {
    const Turns *turns;
    Budget *budget;
    Visit *pending[LEVELS], *spare;
    /* Summed over every line, by the draws left after the winning one. */
    ByTurn wins, payoffs, waits;
    double ready;
} Forecaster;

/* Fills in the choice's chances, value and wait, and whether it stops changing its hand. */
bool tsr_forecast(Forecaster *forecaster, Node *root, TesseraMjChoice *choice);

#endif
