/* The best expected payoff of a position, for every number of draws left. */
#ifndef TSR_MAHJONG_ADVICE_VALUES_H
#define TSR_MAHJONG_ADVICE_VALUES_H

#include "mahjong/advice/budget.h"
#include "mahjong/advice/lanes.h"
#include "mahjong/advice/node.h"

enum {
    MOST_VECTORS = TESSERA_MJ_MOST_DRAWS / LANE_COUNT + 1,
    MOST_TURNS = MOST_VECTORS * LANE_COUNT,
    MOST_WAIT = 13 * TESSERA_MJ_COPIES,
    MOST_BRANCHES = TESSERA_MJ_TYPES + TESSERA_MJ_SUITS,
};

/* A number for each count of draws left. */
typedef union {
    Lanes vectors[MOST_VECTORS];
    float at[MOST_TURNS];
} ByTurn;

typedef struct Visit Visit;

/* A node with the red fives in hand. */
struct Position {
    Position *next; /* of the same node */
    Visit *visit;   /* while a forecast is passing through */
    const Node *node;
    RedSet reds;
    Lanes value[]; /* by draws left */
};

static inline const float *position_values(const Position *position) {
    return (const float *)position->value;
}

typedef struct {
    const Question *question;
    Budget *budget;
    int vectors;
    ByTurn wall, per_tile; /* the unseen tiles before a draw, and the chance of any one */
    uint64_t hits_known;
    ByTurn hits[MOST_WAIT + 1]; /* the chance to draw one of so many tiles in time */
} Solver;

/* Where a draw leads, with a red five apart from the plain ones, or where a discard does. */
typedef struct {
    Position *to;
    float copies;
} Branch;

void tsr_solver_start(Solver *solver, const Question *question, Budget *budget);

/* NULL if the budget fails. */
Position *tsr_solve(Solver *solver, Node *node, RedSet reds);
/* Gives how many there are, or -1 if the budget fails. */
int tsr_branches(Solver *solver, const Node *node, RedSet reds, Branch branches[MOST_BRANCHES]);

#endif
