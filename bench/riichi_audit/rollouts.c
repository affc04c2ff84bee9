/* The luck of each draw is taken out of a rollout. That has a mean of zero, and leaves about two
 * fifths of the variance of a pair. */
#include <string.h>
#include <tessera/riichi/resume.h>

#include "audit.h"
#include "base/random.h"
#include "riichi/luck/luck.h"

enum { MOST_HAND_EVENTS = 1024 };

typedef struct {
    const TesseraRiEngineOptions *options;
    Thinker thinker;
    Thought thought;
    PlacementValues placements[SEATS];
    uint64_t placement_keys[SEATS];
    TesseraRiEvent events[MOST_HAND_EVENTS]; /* from the deal */
    size_t real_events;
} Rollouts;

/* As the full level does, but that it values only the likely candidates. */
static TesseraRiAction choose(Rollouts *rollouts, const TesseraRiTable *table) {
    const TesseraRiState *state = &table->state;
    Thought *thought = &rollouts->thought;
    Candidates *candidates = &thought->candidates;
    int seat = table->seat;
    if (table->action_count == 1) return table->actions[0];
    Thinker thinker = rollouts->thinker;
    uint64_t key = tsr_ri_placement_key(state, seat);
    if (rollouts->placement_keys[seat] != key) {
        tsr_ri_forecaster_start(&thought->forecaster, thinker.network, thinker.path);
        tsr_ri_thinker_placement(&thinker, &thought->forecaster, state, seat,
                                 &rollouts->placements[seat]);
        rollouts->placement_keys[seat] = key;
    }
    thinker.placement = &rollouts->placements[seat];
    thinker.narrow = true;
    candidates->action_count = table->action_count;
    memcpy(candidates->actions, table->actions, sizeof table->actions);
    tsr_ri_think(&thinker, state, seat, thought);
    return candidates->actions[candidates->items[thought->best].action];
}

static TesseraStatus play_out(Rollouts *rollouts, TesseraRiTable table, int seat,
                              TesseraRiAction action, float *value, TesseraError *error) {
    size_t count = rollouts->real_events;
    bool acted = false, over = false;
    while (!over) {
        TesseraRiStep step;
        bool first = !acted && table.seat == seat;
        acted |= first;
        TRY(tessera_ri_table_act(&table, first ? action : choose(rollouts, &table), &step, error));
        for (const TesseraRiEvent *event = step.events; event < step.events + step.count; event++) {
            if (over && !kind_is_result(event->action.kind)) break;
            over |= kind_is_result(event->action.kind);
            rollouts->events[count++] = *event;
        }
    }
    float luck[SEATS];
    TRY(tessera_ri_standing_value(&table.state, seat, rollouts->options, value, NULL, error));
    riichi_luck(&table.state.rules, rollouts->events, count, seat, luck);
    for (int place = 0; place < SEATS; place++)
        *value -= luck[place] * rollouts->thinker.ladder.points[place];
    return TESSERA_OK;
}

TesseraStatus real_gap(const RiichiLog *log, size_t event, const TesseraRiEngineOptions *options,
                       TesseraRiAction best, TesseraRiAction other, int seat, uint64_t seed,
                       int walls, float *gap, TesseraError *error) {
    static Rollouts rollouts;
    TesseraRiNetwork builtin;
    TesseraRiState state;
    TRY(tsr_ri_thinker_of(&log->rules, options, &builtin, &rollouts.thinker, error));
    riichi_log_state(log, event, &state);
    while (state.indicator_count < state.indicators_in_force &&
           log->events[event + 1].action.kind == TESSERA_RI_INDICATOR)
        TRY(tessera_ri_state_apply(&state, &log->events[++event], error));
    size_t deal = event;
    while (log->events[deal].action.kind != TESSERA_RI_START_HAND)
        deal--;
    rollouts.options = options;
    rollouts.real_events = event + 1 - deal;
    memcpy(rollouts.events, log->events + deal, rollouts.real_events * sizeof *log->events);
    memset(rollouts.placement_keys, 0, sizeof rollouts.placement_keys);

    Random random = random_start(seed, SEATS * event + (size_t)seat);
    *gap = 0;
    for (int wall = 0; wall < walls; wall++) {
        TesseraRiTable table;
        float values[2];
        TRY(tessera_ri_table_resume(&table, &state, random_next(&random), NULL, error));
        TRY(play_out(&rollouts, table, seat, best, &values[0], error));
        TRY(play_out(&rollouts, table, seat, other, &values[1], error));
        *gap += (values[0] - values[1]) / (float)walls;
    }
    return TESSERA_OK;
}
