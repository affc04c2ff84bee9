/* Deciding when a search must stop. */
#ifndef TSR_CONNEXION_ENGINE_BUDGET_H
#define TSR_CONNEXION_ENGINE_BUDGET_H

#include "base/clock.h"
#include "base/common.h"

/* A node is one descent of the tree, or about as much work in the endgame solver. */
typedef struct {
    double started_ms, time_ms; /* a limit of 0 is none */
    uint64_t nodes, node_limit;
    TesseraWatch watch;
    double watched_ms;
    double share; /* of the limits, for the present stage of the search */
    double used;  /* of the limits, when last checked */
    bool cancelled;
} Budget;

static inline Budget budget_start(double time_ms, uint64_t node_limit, TesseraWatch watch) {
    double now = now_ms();
    return (Budget){.started_ms = now,
                    .time_ms = time_ms,
                    .node_limit = node_limit,
                    .watch = watch,
                    .watched_ms = now,
                    .share = 1};
}

/* Counts the nodes just searched, and says whether there is room for more. */
static inline bool budget_spend(Budget *budget, uint64_t nodes) {
    enum { WATCH_INTERVAL_MS = 20 };
    double now = now_ms();
    budget->nodes += nodes;
    double of_nodes = budget->node_limit ? (double)budget->nodes / (double)budget->node_limit : 0;
    double of_time = budget->time_ms > 0 ? (now - budget->started_ms) / budget->time_ms : 0;
    budget->used = of_nodes > of_time ? of_nodes : of_time;
    if (now - budget->watched_ms >= WATCH_INTERVAL_MS && !budget->cancelled) {
        budget->watched_ms = now;
        budget->cancelled = !watch_proceed(budget->watch, budget->used < 1 ? budget->used : 1);
    }
    return !budget->cancelled && budget->used < budget->share;
}

#endif
