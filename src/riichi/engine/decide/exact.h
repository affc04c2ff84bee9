/* The advice's exact search, asked about the hand at a table. It knows nothing of the opponents but
 * their mean pace, and never defends. */
#ifndef TSR_RIICHI_ENGINE_DECIDE_EXACT_H
#define TSR_RIICHI_ENGINE_DECIDE_EXACT_H

#include "riichi/engine/decide/contenders.h"

/* A selective search reaches a shanten farther in the time of a full one, but one time in five it
 * puts another discard first. That will do to teach by, and not to choose. */
typedef enum { FULL_SEARCH, SELECTIVE_SEARCH } Thoroughness;
enum { FARTHEST_FULL = 2, FARTHEST_SELECTIVE = 3 }; /* shanten */

/* A player who may fold, and may exchange more than once, feels less of the gap between two hands.
 * In self-play the networks' gaps are about this share of the search's, at every shanten. */
static const float POINTS_KEPT = 0.6F;

/* The chance that nobody is tenpai, or 0 where its figures do not apply. */
float tsr_ri_exact_trust(const Situation *situation);

/* Sets each contender's EXACT look, unless the hand is too far from tenpai or the nodes run out.
 * There must be some left. */
TesseraStatus tsr_ri_search_exactly(const Thought *thought, Thoroughness thoroughness,
                                    Contender *contenders, int count, int64_t *nodes_left,
                                    TesseraError *error);

#endif
