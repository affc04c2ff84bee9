/* What the judge is told: of the table once, and then of each hand that an action would leave. */
#ifndef TSR_RIICHI_ENGINE_JUDGE_H
#define TSR_RIICHI_ENGINE_JUDGE_H

#include "riichi/engine/outlook.h"
#include "riichi/engine/stakes.h"
#include "riichi/engine/ways.h"

/* The table as the player reads it. */
typedef struct {
    Sight sight;
    Threats threats;
    int order[OPPONENTS]; /* the most threatening first */
    /* How many opponents have thrown each type or its neighbour, and so likely hold none. */
    uint8_t shunned[TESSERA_MJ_TYPES];
    KeptWays ways;
    Payoffs payoffs;
    Places points; /* for each place */
    float unit;    /* about what 1,000 points are worth */
} Scene;

/* Both add to `inputs`. The first also sets `order`, `shunned`, `ways` and `unit`, and the second
 * gives the hand's promise. */
void tsr_ri_describe_scene(Scene *scene, Inputs *inputs);
float tsr_ri_describe_waiting(const Scene *scene, const Waiting *waiting, Inputs *inputs);

#endif
