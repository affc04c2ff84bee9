/* The deep level: a second look at the discards that the networks find close. */
#ifndef TSR_RIICHI_ENGINE_DECIDE_SEARCH_H
#define TSR_RIICHI_ENGINE_DECIDE_SEARCH_H

#include "riichi/engine/decide/think.h"

/* A node is a hand that the networks value, or as much work in the exact search. A search that
 * runs out gives nothing, so the usual number is enough for all but the widest hands. */
enum { USUAL_NODES = 30000 };

/* Looks at the close discards of a finished thought, and the tile `wanted`, as far as `nodes` allow,
 * and moves the thought's values by what it finds. */
TesseraStatus tsr_ri_search(Thought *thought, uint32_t nodes, int wanted, TesseraError *error);

#endif
