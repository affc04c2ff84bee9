/* One decision: every plan, with its chances and its value. */
#ifndef TSR_RIICHI_ENGINE_THINK_H
#define TSR_RIICHI_ENGINE_THINK_H

#include "base/random.h"
#include "riichi/engine/plans.h"

typedef struct {
    const TesseraRiNetwork *network;
    TesseraPath path;
    Places points;
    bool narrow;          /* judge only the likely plans */
    bool every_danger;    /* of the types that the player does not hold, too */
    const Stakes *stakes; /* if the caller has kept them */
    Inputs *described;    /* if given, room for what the judge is told of each plan's hand */
} Thinker;

typedef struct {
    Scene scene;
    Inputs scene_inputs;
    Plans plans;
    int best;
} Thought;

/* `thought->plans` comes with the legal actions of `seat`. */
void tsr_ri_think(const Thinker *thinker, const TesseraRiState *state, int seat, Thought *thought);

/* What `after` comes to when seen from before the plan: with its risk, and its stick. */
Prospect tsr_ri_prospect_before(const Plan *plan, const Prospect *after);

/* How a player misjudges. `{0}` does not. All but the first are in thousands of points. */
typedef struct {
    float rashness; /* the share of a discard's risk that is overlooked */
    float haste;    /* for each step nearer to a win */
    float call_liking, riichi_liking;
    float blur; /* the most by which any one plan is misjudged */
} Style;

/* The index of the plan that such a player picks. Nobody misjudges a win. */
int tsr_ri_styled_plan(const Thought *thought, Style style, Random *random);

#endif
