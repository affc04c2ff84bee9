/* An automaton that reads how many copies a hand has of each type, in order, and accepts the
 * winning hands.
 *
 * A state is one way to split the tiles read so far. Following the set of all such states, not each
 * state alone, is what makes a hand that splits in several ways count once.
 */
#ifndef TSR_MAHJONG_TARGETS_AUTOMATON_H
#define TSR_MAHJONG_TARGETS_AUTOMATON_H

#include "base/common.h"
#include "mahjong/types.h"

enum { STATES = 64, TYPE_KINDS = 4 };

/* Bit n is state n. */
typedef uint64_t States;

typedef struct {
    States moves[TYPE_KINDS][STATES][TESSERA_MJ_COPIES + 1];
    States first;                  /* before any type is read */
    States last[TESSERA_MJ_FORMS]; /* the state that accepts each form */
} Automaton;

void tsr_automaton_build(Automaton *automaton, bool with_quads);

/* Types of one kind have the same moves. */
static inline int type_kind(int type) {
    return 2 * type_starts_run(type) + (int)(ORPHAN_TYPES >> type & 1);
}

static inline States automaton_step(const Automaton *automaton, States states, int type,
                                    int copies) {
    States next = 0;
    while (states)
        next |= automaton->moves[type_kind(type)][pop_bit(&states)][copies];
    return next;
}

#endif
