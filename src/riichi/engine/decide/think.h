/* One decision: every candidate, with its chances and its value. */
#ifndef TSR_RIICHI_ENGINE_DECIDE_THINK_H
#define TSR_RIICHI_ENGINE_DECIDE_THINK_H

#include "riichi/engine/decide/candidates.h"
#include "riichi/engine/decide/opponents.h"
#include "riichi/engine/decide/placement.h"

typedef struct {
    const TesseraRiNetwork *network;
    TesseraPath path;
    Ladder ladder;
    bool narrow;                      /* value only the likely candidates */
    bool every_danger;                /* of the types that the player does not hold, too */
    bool second_opinion;              /* take the mean of both value networks, if there are two */
    const PlacementValues *placement; /* if the caller has kept them */
    Inputs *described;                /* if given, room for each candidate's inputs */
} Thinker;

typedef struct {
    Situation situation;
    Inputs shared; /* the value network's inputs for the situation */
    Candidates candidates;
    int best;
    int nodes;  /* the candidates valued since the table was read */
    bool sound; /* no feature was out of its bounds */

    /* What the steps below hand to each other. */
    const Thinker *thinker;
    const PlacementValues *placement;
    PlacementValues found_placement;
    Payoffs with_stick; /* for a candidate that declares riichi */
    bool stick_weighed;
    int opinions;
    Forecaster forecaster;
    Opponents opponents;
    Evaluator values[2], rons;
    ScoreCache scores;
    WaysCache ways;
} Thought;

/* `thought->candidates` comes with the legal actions of `seat`. */
void tsr_ri_think(const Thinker *thinker, const TesseraRiState *state, int seat, Thought *thought);

/* Its steps, for a search that values many hands at one table. The first sets the situation, and
 * the second values the candidates that have since been listed, and sets `best`. */
void tsr_ri_read_table(const Thinker *thinker, const TesseraRiState *state, int seat,
                       Thought *thought);
void tsr_ri_value_candidates(Thought *thought, int opinions);
/* For a candidate that the first network alone has valued, from `inputs`. */
void tsr_ri_add_second_opinion(Thought *thought, Candidate *candidate, const Inputs *inputs);

/* Adds the win on the last tile to a blank candidate's forecast, points and prospect, in the mean over
 * the ura dora. Gives whether it surely ends the game. */
bool tsr_ri_value_win(const Forecaster *forecaster, const Observation *seen, Candidate *candidate);
/* By the ron model, if there is one: the chance that a discard before the player's next draw is of `type`. */
float tsr_ri_discard_chance(Thought *thought, const Afterstate *after, int type);

int tsr_ri_best_candidate(const Candidates *candidates);
void tsr_ri_thinker_placement(const Thinker *thinker, const Forecaster *forecaster,
                              const TesseraRiState *state, int seat, PlacementValues *values);

static inline const Payoffs *candidate_payoffs(const Thought *thought, const Candidate *candidate) {
    return candidate->after.declares ? &thought->with_stick : &thought->situation.payoffs;
}

/* What each figure of a candidate's prospect is worth, in units. */
static inline void candidate_gains(const Thought *thought, const Candidate *candidate,
                                   float gains[PROSPECT_FIGURES]) {
    const Situation *situation = &thought->situation;
    const Forecast *after = candidate_payoffs(thought, candidate)->after;
    for (int i = 0; i < PROSPECT_FIGURES; i++)
        gains[i] =
            (ladder_value(&situation->ladder, after[i]) - (i == STICK_LOST ? 0 : situation->idle)) /
            situation->unit;
}

#endif
