/* A candidate is a legal action with the discard that follows it, if any. */
#ifndef TSR_RIICHI_ENGINE_DECIDE_CANDIDATES_H
#define TSR_RIICHI_ENGINE_DECIDE_CANDIDATES_H

#include "riichi/engine/features/hand.h"

/* Seven calls, each with eleven discards, and a few more. */
enum { MOST_CANDIDATES = 96 };

/* How a hand will end, and the placement points that that comes to. */
typedef struct {
    Prospect prospect;
    float value;
} Estimate;

static inline void estimate_add(Estimate *sum, float weight, const Estimate *estimate) {
    for (int i = 0; i < PROSPECT_FIGURES; i++)
        sum->prospect.chances[i] += weight * estimate->prospect.chances[i];
    sum->value += weight * estimate->value;
}

typedef struct {
    int action;            /* its index among the legal ones */
    TesseraRiTile discard; /* or TESSERA_RI_HIDDEN */
    bool ends_hand;        /* then there is no `after` */
    Afterstate after;

    Estimate passed;                  /* if the discard passes */
    float rest;                       /* the part of that value which the payoffs leave out */
    float feeding;                    /* and the part that comes of calls of the discard */
    float deal_in[LOSS_SIZES];        /* the chance that it does not pass, by size */
    float deal_in_points, win_points; /* each times its chance */
    TesseraMjTypes ron_types;         /* what the hand could ron on */
    Forecast forecast;
    float value, promise;
    float risk; /* what the chance of dealing in has taken off `value` */
    float
        doubt; /* the second network's value is this much above it, and the first's as far below */
} Candidate;

typedef struct {
    int action_count, count;
    TesseraRiAction actions[TESSERA_RI_MOST_ACTIONS];
    Candidate items[MOST_CANDIDATES];
} Candidates;

static inline int candidate_kind(const Candidates *candidates, const Candidate *candidate) {
    return candidates->actions[candidate->action].kind;
}

/* Shanten first, and then ukeire. */
static inline int candidate_width(const Candidate *candidate) {
    return candidate->after.ukeire - 1000 * candidate->after.shanten;
}

/* Lists those of `candidates->actions`, with the fields up to `after`. */
void tsr_ri_list_candidates(const Observation *seen, Candidates *candidates);
/* Leaves out most of those that step back from a win, and keeps the safest. */
void tsr_ri_narrow_candidates(const Threats *threats, Candidates *candidates);
/* Leaves only those that `kept` marks. */
void tsr_ri_keep_candidates(Candidates *candidates, const bool *kept);

/* What `passed` comes to when seen from before the candidate: with its risk, and its stick. */
Estimate tsr_ri_estimate_before(const Candidate *candidate, const Estimate *passed);

#endif
