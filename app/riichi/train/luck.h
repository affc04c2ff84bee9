/* The luck of the others' turns in a rollout. Whether they discard the player's wait, deal in to each
 * other or draw a win moves a value by thousands of points, so each enters by its chance instead. */
#ifndef APP_RIICHI_TRAIN_LUCK_H
#define APP_RIICHI_TRAIN_LUCK_H

#include <tessera/riichi/table.h>

#include "riichi/engine/decide/think.h"

/* What a candidate expects of those turns. */
typedef struct {
    Estimate passed;
    float after_tsumo, after_deal_in; /* the values once another has won */
    float ron[TESSERA_MJ_TYPES];      /* on each discard */
} Expected;

Expected luck_expect(Thought *thought, const Candidate *candidate);

/* What came of them. */
typedef struct {
    /* A tile that has passed comes out far more readily, and a wait never passes. So each type is
     * watched only until it is first discarded. */
    TesseraMjTypes discarded, discarded_by[SEATS];
    uint8_t watched[SEATS][TESSERA_MJ_TYPES]; /* for how many of each seat's discards */
    float tsumo, deal_ins;                    /* how many more there were than by their chances */
} Luck;

/* Each takes in what the others did in `step`: their discard, which they chose in the state `before`,
 * and their draw, which left the state `after`. */
void luck_watch_discard(Luck *luck, const Thinker *thinker, const TesseraRiState *before,
                        const TesseraRiStep *step, int seat);
void luck_watch_draw(Luck *luck, const TesseraRiStep *step, const TesseraRiState *after, int seat);
/* What that did for `seat`, whose move had left `start`. Its mean is zero, as far as the
 * ron and opponent models are calibrated. */
Estimate luck_worth(const Luck *luck, const Expected *expected, const Thinker *thinker,
                    const TesseraRiState *start, int seat);

/* The tiles that nobody holds or has seen. */
TesseraMjTiles wall_tiles(const TesseraRiState *state);

#endif
