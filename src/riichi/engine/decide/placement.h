/* What each way of ending a hand does to a player's final place and score. */
#ifndef TSR_RIICHI_ENGINE_DECIDE_PLACEMENT_H
#define TSR_RIICHI_ENGINE_DECIDE_PLACEMENT_H

#include "riichi/engine/decide/forecast.h"

/* These depend only on the scores, so they hold until the next riichi. Opponents are in turn
 * order. */
typedef struct {
    Forecast own_win[WIN_SIZES];
    Forecast deal_in[OPPONENTS][LOSS_SIZES], yakuman_deal_in[OPPONENTS];
    Forecast drawn_win[OPPONENTS][LOSS_SIZES], other_deals_in[OPPONENTS][LOSS_SIZES];
    Forecast exhausted[1 << SEATS]; /* by who is tenpai, the player in the lowest bit */
    Forecast stick;                 /* the change that a lost stick makes */
    WinValues wins;
} PlacementValues;

/* `own_stick` puts the player's riichi stick on the table first. `wins` is left zero unless there
 * is a ladder to value them by. */
void tsr_ri_find_placement_values(const Forecaster *forecaster, const TesseraRiState *state,
                                  int seat, bool own_stick, const Ladder *ladder,
                                  PlacementValues *values);

/* While this stays the same, so do a seat's placement values. */
uint64_t tsr_ri_placement_key(const TesseraRiState *state, int seat);

/* Weighs them by who is likely to win. */
void tsr_ri_find_payoffs(const TesseraRiState *state, const PlacementValues *values,
                         const Threats *threats, Payoffs *payoffs);

static inline Forecast prospect_forecast(const Prospect *prospect, const Payoffs *payoffs) {
    Forecast forecast = {0};
    for (int i = 0; i < PROSPECT_FIGURES; i++)
        forecast_add(&forecast, prospect->chances[i], payoffs->after[i]);
    return forecast;
}

#endif
