/* One best hand. The kernel knows only scores, so this is a plain search that keeps its steps. */
#include "base/error.h"
#include "mahjong/dora/rating.h"
#include "mahjong/types.h"

enum {
    GROUPS = 4,
    PAIRS = 7,
    RUN_CHOICES = 3,
    STATES = (GROUPS + 1) * 2 * RUN_CHOICES * RUN_CHOICES
};

/* A regular hand up to some type: its groups and pairs, and of those groups the runs that still
 * need one tile and two. A quad is never best, and three equal runs are also three triplets. */
typedef struct {
    int groups, pairs, older, newer;
} State;

typedef struct {
    uint8_t from;  /* the state before the type */
    uint8_t alike; /* the type's copies in a pair or triplet */
} Step;

static int state_index(State state) {
    return ((state.groups * 2 + state.pairs) * RUN_CHOICES + state.older) * RUN_CHOICES +
           state.newer;
}

static State state_at(int index) {
    int parts = index / (RUN_CHOICES * RUN_CHOICES);
    return (State){parts / 2, parts % 2, index / RUN_CHOICES % RUN_CHOICES, index % RUN_CHOICES};
}

static void add_group(TesseraMjDoraHand *hand, TesseraMjGroupKind kind, int type) {
    hand->groups[hand->group_count++] = (TesseraMjGroup){.kind = kind, .type = (uint8_t)type};
}

static void take_type(const TesseraMjDoraCase *problem, int type, const uint64_t before[STATES],
                      uint64_t after[STATES], Step steps[STATES]) {
    static const uint8_t alike_choices[] = {0, 2, 3};
    int left = TESSERA_MJ_COPIES - problem->discarded[type];
    int run_choices = type_starts_run(type) ? RUN_CHOICES : 1;
    for (int from = 0; from < STATES; from++) {
        if (before[from] == 0) continue;
        State old = state_at(from);
        for (int started = 0; started < run_choices; started++)
            for (size_t choice = 0; choice < COUNT_OF(alike_choices); choice++) {
                int alike = alike_choices[choice], used = old.older + old.newer + started + alike;
                if (used > left) break;
                State state = {old.groups + started + (alike == 3), old.pairs + (alike == 2),
                               old.newer, started};
                if (state.groups > GROUPS || state.pairs > 1) continue;
                uint64_t score = before[from] * dora_weight(problem, type, used);
                int to = state_index(state);
                if (score <= after[to]) continue;
                after[to] = score;
                steps[to] = (Step){(uint8_t)from, (uint8_t)alike};
            }
    }
}

static TesseraMjDoraHand best_regular(const TesseraMjDoraCase *problem) {
    uint64_t scores[TESSERA_MJ_TYPES + 1][STATES] = {{1}};
    Step steps[TESSERA_MJ_TYPES][STATES];
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        take_type(problem, type, scores[type], scores[type + 1], steps[type]);

    TesseraMjDoraHand hand = {.form = TESSERA_MJ_REGULAR};
    int index = state_index((State){.groups = GROUPS, .pairs = 1});
    if (scores[TESSERA_MJ_TYPES][index] == 0) return hand;
    for (int type = TESSERA_MJ_TYPES - 1; type >= 0; type--) {
        Step step = steps[type][index];
        for (int run = 0; run < state_at(index).newer; run++)
            add_group(&hand, TESSERA_MJ_RUN, type);
        if (step.alike)
            add_group(&hand, step.alike == 2 ? TESSERA_MJ_PAIR : TESSERA_MJ_TRIPLET, type);
        index = step.from;
    }
    tsr_dora_rate(problem, &hand);
    return hand;
}

static TesseraMjDoraHand best_seven_pairs(const TesseraMjDoraCase *problem) {
    TesseraMjDoraHand hand = {.form = TESSERA_MJ_SEVEN_PAIRS};
    for (TesseraMjTypes unused = ALL_TYPES; hand.group_count < PAIRS;) {
        int best = lowest_bit(unused);
        for (TesseraMjTypes others = unused; others;) {
            int type = pop_bit(&others);
            if (dora_weight(problem, type, 2) > dora_weight(problem, best, 2)) best = type;
        }
        add_group(&hand, TESSERA_MJ_PAIR, best);
        unused &= ~type_bit(best);
    }
    tsr_dora_rate(problem, &hand);
    return hand;
}

static TesseraMjDoraHand best_thirteen_orphans(const TesseraMjDoraCase *problem) {
    /* The pair is the orphan whose second copy multiplies the score most. */
    int pair = lowest_bit(ORPHAN_TYPES);
    for (TesseraMjTypes orphans = ORPHAN_TYPES; orphans;) {
        int type = pop_bit(&orphans);
        if (dora_weight(problem, type, 2) * dora_weight(problem, pair, 1) >
            dora_weight(problem, pair, 2) * dora_weight(problem, type, 1))
            pair = type;
    }
    TesseraMjDoraHand hand = {.form = TESSERA_MJ_THIRTEEN_ORPHANS};
    for (TesseraMjTypes orphans = ORPHAN_TYPES; orphans;) {
        int type = pop_bit(&orphans);
        add_group(&hand, type == pair ? TESSERA_MJ_PAIR : TESSERA_MJ_SINGLE, type);
    }
    tsr_dora_rate(problem, &hand);
    return hand;
}

TesseraStatus tessera_mj_dora_best_hand(const TesseraMjDoraCase *problem, TesseraMjDoraHand *hand,
                                        TesseraError *error) {
    TRY(tsr_dora_check(problem, error));
    const TesseraMjDoraHand forms[] = {best_regular(problem), best_seven_pairs(problem),
                                       best_thirteen_orphans(problem)};
    *hand = (TesseraMjDoraHand){0};
    for (size_t form = 0; form < COUNT_OF(forms); form++)
        if (forms[form].score > hand->score) *hand = forms[form];
    return TESSERA_OK;
}
