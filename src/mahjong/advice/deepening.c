#include "mahjong/advice/deepening.h"

#include <math.h>

#include "base/clock.h"

/* Leaves room under 256 MB for the allocator and the program. */
#define SEARCH_BYTES ((size_t)220 << 20)

enum {
    DEEPEST_EXTRA = 4,
    LEAST_BREADTH = 4,
    TRIAL_BREADTH = 100,
    /* About how many times as long as a selective search these take. */
    FULL_COST = 5,
    DEEPER_COST = 10,
};

typedef struct {
    const Question *question;
    TesseraMjAdvice *best;
    double start_ms, deadline_ms, last_ms;
    TesseraStatus status;
} Deepening;

/* Every search gives the value of some way to play, so each choice keeps the best that it got. */
static void keep_better(TesseraMjAdvice *best, const TesseraMjAdvice *found, int extra) {
    for (int i = 0; i < best->choice_count; i++) {
        const TesseraMjChoice *choice = &found->choices[i];
        TesseraMjChoice *known = &best->choices[i];
        if (choice->value < known->value ||
            (choice->value == known->value && choice->ready < known->ready))
            continue;
        *known = *choice;
        best->extra = extra;
    }
}

/* The first search has no deadline, so that there is always an answer. */
static bool try_scope(Deepening *deepening, Scope *scope) {
    double start = now_ms();
    Budget budget = {.bytes_left = SEARCH_BYTES,
                     .start_ms = deepening->start_ms,
                     .deadline_ms =
                         scope->breadth == LEAST_BREADTH ? INFINITY : deepening->deadline_ms,
                     .watch = deepening->question->options->watch};
    TesseraMjAdvice found = *deepening->best;
    deepening->status = tsr_search(deepening->question, scope, &budget, &found);
    deepening->last_ms = now_ms() - start;
    if (deepening->status == TESSERA_OK) keep_better(deepening->best, &found, scope->extra);
    return deepening->status == TESSERA_OK;
}

/* How many searches like the last would fit in the time left. */
static double room_left(const Deepening *deepening) {
    return fmax(deepening->deadline_ms - now_ms(), 0) / fmax(deepening->last_ms, 1e-3);
}

/* Widens a selective search until it has every target. False if there is no time for that. */
static bool search_selectively(Deepening *deepening, int extra) {
    Scope scope = {.extra = extra, .breadth = extra ? TRIAL_BREADTH : LEAST_BREADTH};
    while (try_scope(deepening, &scope)) {
        if (!scope.dropped_targets) return true;
        /* The time grows no faster than the 0.8th power of the breadth. */
        double growth = fmin(pow(0.8 * room_left(deepening), 1 / 0.8), 1e4);
        if (growth < 2) return false;
        scope.breadth = (size_t)((double)scope.breadth * growth);
    }
    return false;
}

TesseraStatus tsr_search_in_time(const Question *question, TesseraMjAdvice *advice) {
    int time_ms =
        question->options->time_ms ? question->options->time_ms : TESSERA_MJ_ADVICE_TIME_MS;
    Deepening deepening = {.question = question, .best = advice, .start_ms = now_ms()};
    deepening.deadline_ms = deepening.start_ms + 0.93 * time_ms; /* freeing memory takes time too */
    for (int extra = 0; extra <= DEEPEST_EXTRA && search_selectively(&deepening, extra); extra++) {
        double selective_ms = deepening.last_ms;
        if (extra > 0 && room_left(&deepening) > FULL_COST) {
            if (!try_scope(&deepening, &(Scope){.extra = extra})) break;
            advice->extra_in_full = advice->extra = extra;
            if (max_int(advice->shanten, 0) + extra >= question->draws) break;
        }
        deepening.last_ms = selective_ms;
        if (room_left(&deepening) < DEEPER_COST) break;
    }
    advice->narrowed = advice->extra_in_full == 0;
    return deepening.status == TESSERA_TOO_LARGE ? TESSERA_OK : deepening.status;
}
