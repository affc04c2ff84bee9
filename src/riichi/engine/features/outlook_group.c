/* A hand's waits, those that its next draw gives, and its distance from each yaku. */
#include "riichi/engine/features/groups.h"

/* Pairs go by closed and open. */
typedef struct {
    char tenpai[STANCES][OUTLOOK_FIGURES], one_away[2][OUTLOOK_FIGURES], two_away[2][3];
    char wait_copies[STANCES][10], wait_class[6][3], wait_safe;
    char route[2][ROUTES][5], nearest_yaku[2][4][4], value_han[2][4], value_pairs[2][3];
} Rows;

/* How likely others are to let a wait go. */
static void describe_waits(const Situation *situation, const Afterstate *after, Inputs *inputs) {
    const Observation *seen = &situation->seen;
    float safe = 0;
    for (TesseraMjTypes waits = after->useful; waits;) {
        int type = pop_bit(&waits), copies = seen->unseen[type];
        int kind = min_int(tile_class(seen->state, seen->seat, type), GUEST_HONOUR);
        int cover = kind == GUEST_HONOUR ? min_int(seen->state->visible.counts[type], 2)
                                         : suji_cover(after->discarded, type);
        FEATURE(wait_class[kind][cover], copies * 0.25F);
        for (int i = 0; i < OPPONENTS; i++) {
            const Threat *threat = &situation->threats.of[i];
            if (safe_types(&seen->state->players[threat->seat]) >> type & 1)
                safe += threat->tenpai * (float)copies;
        }
    }
    FEATURE(wait_safe, safe * 0.25F);
}

static void describe(const Subject *subject, Inputs *inputs) {
    const Afterstate *after = subject->after;
    const Outlook *outlook = subject->outlook;
    int open = after->open, stance = stance_of(open, after->riichi), nearest = 3;
    for (int i = 0; after->shanten == 0 && i < OUTLOOK_FIGURES; i++)
        FEATURE(tenpai[stance][i], outlook->figures[i]);
    for (int i = 0; after->shanten == 1 && i < OUTLOOK_FIGURES; i++)
        FEATURE(one_away[open][i], outlook->figures[i]);
    for (int i = 0; after->shanten == 2 && i < 3; i++)
        FEATURE(two_away[open][i], outlook->figures[i]);
    if (after->shanten == 0) {
        FEATURE(wait_copies[stance][min_int(outlook->winning_copies, 9)], 1);
        describe_waits(subject->situation, after, inputs);
    }
    if (after->riichi) return;
    for (int route = 0; route < ROUTES; route++) {
        int detour = max_int(outlook->distance[route] - after->shanten, 0);
        if (detour < 5) FEATURE(route[open][route][detour], 1);
        if (route <= ROUTE_VALUE_HONOUR) nearest = min_int(nearest, detour);
    }
    FEATURE(nearest_yaku[open][min_int(after->shanten, 3)][nearest], 1);
    FEATURE(value_han[open][min_int(outlook->value_han, 3)], 1);
    FEATURE(value_pairs[open][min_int(outlook->value_pairs, 2)], 1);
}

const FeatureGroup tsr_ri_outlook_group = {{"outlook", sizeof(Rows)}, NULL, describe};
