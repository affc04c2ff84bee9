/* The four players of a training game, who share one network and differ in style. */
#ifndef APP_RIICHI_TRAIN_PLAYERS_H
#define APP_RIICHI_TRAIN_PLAYERS_H

#include <tessera/riichi/table.h>

#include "riichi/engine/think.h"

typedef struct {
    Thinker thinker;
    Style style;
    Stakes stakes;
    uint32_t stakes_key; /* the hand and the riichi that they were found for */
} StyledPlayer;

typedef struct {
    StyledPlayer seats[SEATS];
    Inputs described[MOST_PLANS]; /* of the last thought */
    Random random;
    bool young; /* the network knows nothing yet, so the plain level leads the way */
} Players;

void players_start(Players *players, const TesseraRiNetwork *network, TesseraPath path,
                   Random random, bool young);

/* These are for the seat that decides at `table`. The first gives the plan to learn from. */
const Plan *players_think(Players *players, const TesseraRiTable *table, Thought *thought);
const Plan *players_pick(Players *players, const Thought *thought, const Plan *best);
/* Another plan that is worth comparing with `taken`, or NULL. */
const Plan *players_pick_rival(Players *players, const Thought *thought, const Plan *taken);

#endif
