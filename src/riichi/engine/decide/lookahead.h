/* One draw ahead: the mean, over the tiles that may come, of the best that can then be done. */
#ifndef TSR_RIICHI_ENGINE_DECIDE_LOOKAHEAD_H
#define TSR_RIICHI_ENGINE_DECIDE_LOOKAHEAD_H

#include "riichi/engine/decide/think.h"

/* Which draws to try for a few candidates that are being compared. Those that tell them apart are
 * nearly all tried. The others are sampled, and the same for every candidate. */
typedef struct {
    TesseraMjTypes telling, useful;
    TesseraMjTypes waits;       /* of those that are tenpai; each of these is tried */
    const TesseraMjTiles *wall; /* if training tells what is truly there */
    bool every;                 /* none is sampled */
    float fraction;             /* from 0 to 1, which picks the sample */
    /* How good it seemed to discard each tile a turn ago, which picks the discards to value. */
    float prior[TESSERA_RI_TILES];
} Draws;

/* `compared` are among `candidates`, which have been valued. */
Draws tsr_ri_plan_draws(const Candidates *candidates, const Candidate *const *compared, int count,
                        float fraction);

/* `undrawn` is as just after a draw, but without the tile. The first network chooses each discard,
 * and the second shares in its value, so that the first's errors are not all picked up. `thought` is
 * room to work in. */
Estimate tsr_ri_expect_draw(const Thinker *given, const TesseraRiState *undrawn, const Draws *draws,
                            Thought *thought);

#endif
