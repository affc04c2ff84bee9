/* Picking the moves that are worth searching, from the network's ratings. */
#ifndef TSR_CONNEXION_ENGINE_CANDIDATES_H
#define TSR_CONNEXION_ENGINE_CANDIDATES_H

#include "connexion/engine/evaluate.h"

typedef struct {
    TesseraCxMove move;
    float rating;
} Candidate;

/* Writes the best-rated moves of the tiles in `kinds`, best first: at most `most` of them, all
 * rated above `floor`. Returns how many. */
int tsr_best_candidates(const MoveRatings *ratings, TesseraCxCells empty, uint64_t kinds, int most,
                        float floor, Candidate *best);

#endif
