/* One player's decisions in a hand, which become samples for the value networks once it has ended. */
#ifndef APP_RIICHI_TRAIN_TRAJECTORY_H
#define APP_RIICHI_TRAIN_TRAJECTORY_H

#include "riichi/train/rollout.h"
#include "riichi/train/sample.h"

/* A decision on each tile that is drawn or discarded, with room to spare. */
enum { LONGEST_TRAJECTORY = 128, MOST_COMPARED = 4 };

typedef struct {
    Estimate best; /* of the best candidate, from before it */
    Question taken;
    Inputs shared;
    float idle, unit, threat;

    int compared_count; /* 0 unless some candidates are to be rolled out */
    int taken_index;    /* among those, or -1 */
    Question compared[MOST_COMPARED];
    Fork fork;
} Decision;

typedef struct {
    int count;
    Decision decisions[LONGEST_TRAJECTORY];
} Trajectory;

/* Lets the seat that decides at `table` do so, and gives the candidate that it takes. In a `rare`
 * hand, more of its decisions are compared. */
const Candidate *trajectory_decide(Trajectory *trajectory, Players *players, const History *history,
                                   const TesseraRiTable *table, bool rare);
/* Empties the trajectory of `seat` into `sink`, now that `ending` has led to the state `next`. */
void trajectory_finish(Trajectory *trajectory, Players *players, History *history,
                       const TesseraRiEvent *ending, const TesseraRiState *next, int seat,
                       SampleSink sink);

#endif
