#include "mahjong/targets/automaton.h"

/* Three equal runs are three triplets, so at most two runs start at one type. */
enum { MOST_RUNS = 2, GROUPS = 4, PAIRS = 7 };

/* The regular form has the first 54 states. Seven pairs has one for each number of pairs, and
 * thirteen orphans one before and one after its pair. */
enum { FIRST_PAIRS_STATE = 54, FIRST_ORPHANS_STATE = FIRST_PAIRS_STATE + PAIRS + 1 };

typedef struct {
    int ending;   /* runs that end at the next type */
    int going_on; /* runs that go on past it */
    int groups;   /* those runs included */
    int pairs;
} Split;

typedef struct {
    Split splits[FIRST_PAIRS_STATE];
    States state_of[MOST_RUNS + 1][MOST_RUNS + 1][GROUPS + 1][2];
} Splits;

static States state_bit(int state) {
    return (States)1 << state;
}

static void number_splits(Splits *all) {
    int state = 0;
    for (int ending = 0; ending <= MOST_RUNS; ending++)
        for (int going_on = 0; going_on <= MOST_RUNS; going_on++)
            for (int groups = ending + going_on; groups <= GROUPS; groups++)
                for (int pairs = 0; pairs <= 1; pairs++) {
                    all->splits[state] = (Split){ending, going_on, groups, pairs};
                    all->state_of[ending][going_on][groups][pairs] = state_bit(state++);
                }
}

/* `same` tiles of the next type stand together: none, the pair, a triplet or a quad. */
static void add_regular_moves(const Splits *all, Split from, int most_runs, int most_same,
                              States moves[TESSERA_MJ_COPIES + 1]) {
    for (int runs = 0; runs <= most_runs; runs++)
        for (int same = 0; same <= most_same; same++) {
            int copies = from.ending + from.going_on + runs + same;
            int groups = from.groups + runs + (same >= 3), pairs = from.pairs + (same == 2);
            if (same != 1 && copies <= TESSERA_MJ_COPIES && groups <= GROUPS && pairs <= 1)
                moves[copies] |= all->state_of[from.going_on][runs][groups][pairs];
        }
}

static void add_irregular_moves(bool orphan, States moves[STATES][TESSERA_MJ_COPIES + 1]) {
    for (int state = FIRST_PAIRS_STATE; state <= FIRST_PAIRS_STATE + PAIRS; state++) {
        moves[state][0] = state_bit(state);
        if (state < FIRST_PAIRS_STATE + PAIRS) moves[state][2] = state_bit(state + 1);
    }
    for (int state = FIRST_ORPHANS_STATE; state <= FIRST_ORPHANS_STATE + 1; state++)
        moves[state][orphan ? 1 : 0] = state_bit(state);
    if (orphan) moves[FIRST_ORPHANS_STATE][2] = state_bit(FIRST_ORPHANS_STATE + 1);
}

void tsr_automaton_build(Automaton *automaton, bool with_quads) {
    Splits all = {0};
    number_splits(&all);
    *automaton = (Automaton){
        .first = all.state_of[0][0][0][0] | state_bit(FIRST_PAIRS_STATE) |
                 state_bit(FIRST_ORPHANS_STATE),
        .last = {all.state_of[0][0][GROUPS][1], state_bit(FIRST_PAIRS_STATE + PAIRS),
                 state_bit(FIRST_ORPHANS_STATE + 1)},
    };
    for (int kind = 0; kind < TYPE_KINDS; kind++) {
        bool starts_run = kind / 2, orphan = kind % 2;
        for (int state = 0; state < FIRST_PAIRS_STATE; state++)
            add_regular_moves(&all, all.splits[state], starts_run ? MOST_RUNS : 0,
                              with_quads ? 4 : 3, automaton->moves[kind][state]);
        add_irregular_moves(orphan, automaton->moves[kind]);
    }
}
