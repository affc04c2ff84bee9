/* Builds the positions between the player's hand and the targets.
 *
 * Each position carries the aims that its moves can still reach. They say which draws help and
 * which tiles can go, with no shanten to compute, and they show which discards are never better
 * than another. That overlooks one trick: since a win is always taken, waiting on a dead tile can
 * dodge a cheap one.
 */
#ifndef TSR_MAHJONG_ADVICE_GRAPH_H
#define TSR_MAHJONG_ADVICE_GRAPH_H

#include "mahjong/advice/line.h"
#include "mahjong/advice/node_table.h"
#include "mahjong/advice/payoff.h"
#include "mahjong/advice/values.h"

typedef struct {
    const Targets *targets;
    Budget *budget;
    bool selective; /* it follows only the promising discards and exchanges */
    Payoffs payoffs;
    Turns turns;
    Line line;
    NodeTable table;
    Buffer aims[LEVELS]; /* of the node being built at each level */
} Graph;

bool tsr_graph_start(Graph *graph, const Question *question, const Targets *targets,
                     Budget *budget);

/* The node after the choice's discard, if it has one. NULL if the budget fails.
 */
Node *tsr_graph_root(Graph *graph, const TesseraMjChoice *choice, int moves);

#endif
