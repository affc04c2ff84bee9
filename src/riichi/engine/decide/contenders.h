/* The discards that the networks find close, and that are worth a second look. */
#ifndef TSR_RIICHI_ENGINE_DECIDE_CONTENDERS_H
#define TSR_RIICHI_ENGINE_DECIDE_CONTENDERS_H

#include "riichi/engine/decide/think.h"

enum { MOST_CONTENDERS = 6 };

enum {
    AHEAD, /* the networks, after one more turn */
    EXACT, /* the advice's search of the hand alone */
    LOOKS,
};

/* What each way of looking makes of one discard, in placement points if it passes. Only the gaps
 * between contenders mean anything. */
typedef struct {
    const Candidate *candidate; /* the better of dama and riichi */
    bool has[LOOKS];
    float value[LOOKS];
} Contender;

static inline bool is_own_discard(const Candidates *candidates, const Candidate *candidate) {
    int kind = candidate_kind(candidates, candidate);
    return kind == TESSERA_RI_DISCARD || kind == TESSERA_RI_RIICHI;
}

/* Of a finished thought: the best first, and the tile `wanted` second however far behind it is.
 * Gives their number. */
int tsr_ri_list_contenders(const Thought *thought, int wanted,
                           Contender contenders[MOST_CONTENDERS]);

#endif
