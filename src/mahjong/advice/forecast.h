/* What comes of playing the best policy from a position. */
#ifndef TSR_MAHJONG_ADVICE_FORECAST_H
#define TSR_MAHJONG_ADVICE_FORECAST_H

#include "mahjong/advice/values.h"

typedef struct {
    Solver *solver;
    Visit *pending[LEVELS], *spare;
    /* Summed over every line, by the draws left when the winning one is made. */
    ByTurn wins, payoffs, waits;
    double ready;
} Forecaster;

/* Fills in the choice's chances, value and wait, and whether to declare riichi. The forecaster
 * starts from `{.solver = solver}`. */
bool tsr_forecast(Forecaster *forecaster, Position *root, TesseraMjChoice *choice);

#endif
