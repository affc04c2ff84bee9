/* The partial hands that the search has yet to finish, best first. */
#ifndef TSR_MAHJONG_TARGETS_FRONTIER_H
#define TSR_MAHJONG_TARGETS_FRONTIER_H

#include "mahjong/targets/automaton.h"

enum { TYPES_A_WORD = TESSERA_MJ_TYPES / 2, COUNT_BITS = 3 };

/* The hands that have certain counts of the first `types` types. */
typedef struct {
    uint64_t score;     /* of the best of them */
    uint64_t counts[2]; /* the first type in the highest bits, so that words compare as hands do */
    uint64_t weight;    /* what those counts multiply the score by */
    States states;
    int types;
} Prefix;

static inline int count_shift(int type) {
    return COUNT_BITS * (TYPES_A_WORD - 1 - type % TYPES_A_WORD);
}

/* Each prefix leads to a hand with its score, so only the best `wanted` prefixes can matter. The
 * others are dropped whenever the heap fills. */
typedef struct {
    Prefix *heap; /* with room for twice `wanted` */
    size_t count;
    size_t wanted; /* the most pops that are still to come */
    Prefix cutoff; /* whatever does not come before it is not needed */
} Frontier;

bool tsr_frontier_open(Frontier *frontier, size_t wanted);
void tsr_frontier_free(Frontier *frontier);
void tsr_frontier_push(Frontier *frontier, const Prefix *prefix);
/* The frontier must not be empty. */
Prefix tsr_frontier_pop(Frontier *frontier);

#endif
