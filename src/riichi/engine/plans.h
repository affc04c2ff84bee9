/* A plan is a legal action with the discard that follows it, if any. */
#ifndef TSR_RIICHI_ENGINE_PLANS_H
#define TSR_RIICHI_ENGINE_PLANS_H

#include "riichi/engine/judge.h"

/* Seven calls, each with eleven discards, and a few more. */
enum { MOST_PLANS = 96 };

typedef struct {
    int action;            /* its index among the legal ones */
    TesseraRiTile discard; /* or TESSERA_RI_HIDDEN */
    bool ends_hand;        /* then there is no `waiting` */
    Waiting waiting;

    Prospect prospect;                /* if the discard passes */
    float deal_in[LOSS_SIZES];        /* the chance that it does not, by size */
    float deal_in_points, win_points; /* each times its chance */
    Places places;
    float value, promise;
    float risk; /* what the chance of dealing in has taken off `value` */
} Plan;

typedef struct {
    int action_count, count;
    TesseraRiAction actions[TESSERA_RI_MOST_ACTIONS];
    Plan items[MOST_PLANS];
} Plans;

/* Lists the plans of `plans->actions`, with the fields up to `waiting`. */
void tsr_ri_list_plans(const Sight *sight, Plans *plans);
/* Leaves out most of those that step back from a win, and keeps the safest. */
void tsr_ri_narrow_plans(const Threats *threats, Plans *plans);
/* The index of the plain level's plan. */
int tsr_ri_plain_plan(const Sight *sight, const Plans *plans);

#endif
