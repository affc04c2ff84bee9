/* A single-player search of a hand that is tenpai or one away: its chance to win over the draws
 * that are left, and what those wins gain at these standings, in riichi and without. */
#include "riichi/engine/features/groups.h"

/* The chance and the gain in riichi, and then the same without. */
typedef float Figures __attribute__((vector_size(4 * sizeof(float))));

typedef struct {
    char tenpai[STANCES][4], one_away[2][4], mean_gain[2][STANCES][2];
    char in_wall[5], waits_in_wall[STANCES];
} Rows;

/* For each self-draw, about how many wins come from discards. */
static const float RIICHI_RON = 1.1F, DAMA_RON = 1.9F;

typedef struct {
    float unseen, survives;
    int draws;
} Clock;

/* What a turn in tenpai wins, and the share that goes on to the next. */
typedef struct {
    Figures wins, goes_on;
} Turn;

static Figures mean_gains(const Situation *situation, const Waits *waits) {
    return (Figures){1, mean_win_gain(situation, waits, true), 1,
                     mean_win_gain(situation, waits, false)};
}

static Turn turn_of(const Subject *subject, Clock clock, const Waits *waits) {
    float riichi = subject->after->open ? 0 : waits->live * (waits->furiten ? 1 : 1 + RIICHI_RON);
    float dama = waits->yaku_live * (waits->furiten ? 1 : 1 + DAMA_RON);
    Figures tiles = {riichi, riichi, dama, dama}, hit = tiles / (clock.unseen + tiles / 2);
    return (Turn){hit * mean_gains(subject->situation, waits), (1 - hit) * clock.survives};
}

static Figures search_tenpai(Clock clock, Turn turn) {
    Figures figures = {0};
    for (int draws = 0; draws < clock.draws; draws++)
        figures = turn.wins + turn.goes_on * figures;
    return figures;
}

static Figures search_one_away(const Subject *subject, Clock clock) {
    const Outlook *outlook = subject->outlook;
    Turn turns[TESSERA_MJ_TYPES];
    Figures chances[TESSERA_MJ_TYPES], tenpai[TESSERA_MJ_TYPES], total = {0}, figures = {0};
    for (int i = 0; i < outlook->step_count; i++) {
        const Step *step = &outlook->steps[i];
        float drawn = (float)subject->seen->unseen[step->type] * subject->seen->in_wall[step->type];
        float called = subject->after->open && step->waits.yaku_copies ? step->feeders * drawn : 0;
        chances[i] = (Figures){drawn, drawn, drawn + called, drawn + called};
        total += chances[i];
        turns[i] = turn_of(subject, clock, &step->waits);
        tenpai[i] = (Figures){0};
    }
    Figures each = clock.survives / (clock.unseen + total / 2);
    for (int draws = 1; draws < clock.draws; draws++) {
        Figures reached = {0};
        for (int i = 0; i < outlook->step_count; i++) {
            tenpai[i] = turns[i].wins + turns[i].goes_on * tenpai[i];
            reached += chances[i] * tenpai[i];
        }
        figures = each * reached + (clock.survives - each * total) * figures;
    }
    return figures;
}

static void describe(const Subject *subject, Inputs *inputs) {
    const Observation *seen = subject->seen;
    const Afterstate *after = subject->after;

    int depth = min_int(after->shanten, 4), stance = stance_of(after->open, after->riichi);
    float more = 0;
    for (TesseraMjTypes useful = after->useful; useful;) {
        int type = pop_bit(&useful);
        more += (float)seen->unseen[type] * (seen->in_wall[type] - 1);
    }
    FEATURE(in_wall[depth], more / (float)(2 + 2 * depth));
    if (depth > 1) return;
    Clock clock = {(float)seen->unseen_tiles, turn_survives(&subject->situation->threats),
                   draws_left(seen->state, after)};
    const Waits *waits = &subject->outlook->waits;
    Figures figures = depth ? search_one_away(subject, clock)
                            : search_tenpai(clock, turn_of(subject, clock, waits));
    for (int i = 0; i < 4; i++) {
        if (depth) FEATURE(one_away[after->open][i], 4 * figures[i]);
        if (!depth) FEATURE(tenpai[stance][i], 2 * figures[i]);
        if (i % 2 && figures[i - 1] > 0)
            FEATURE(mean_gain[depth][stance][i / 2], figures[i] / figures[i - 1]);
    }
    if (!depth) FEATURE(waits_in_wall[stance], waits->live / (waits->live + 4));
}

const FeatureGroup tsr_ri_solo_values_group = {{"solo_values", sizeof(Rows)}, NULL, describe};
