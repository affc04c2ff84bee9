/* Builds the positions between the player's hand and the targets.
 *
 * Each position carries the aims that its moves can still reach. They say which draws help and
 * which tiles can go, with no shanten to compute, and they show which discards are never better
 * than another. An aim is slack if it needs fewer tiles than there are moves, and otherwise tight.
 */
#ifndef TSR_MAHJONG_ADVICE_GRAPH_H
#define TSR_MAHJONG_ADVICE_GRAPH_H

#include "mahjong/advice/line.h"
#include "mahjong/advice/node_table.h"
#include "mahjong/advice/payoff.h"

typedef struct {
    const Question *question;
    const Targets *targets;
    Budget *budget;
    Payoffs payoffs;
    Line line;
    NodeTable table;
    Buffer aims[LEVELS]; /* of the node being built at each level */
} Graph;

bool tsr_graph_start(Graph *graph, const Question *question, const Targets *targets,
                     Budget *budget);

/* The node after the first discard, which is a type or TESSERA_MJ_NONE. NULL if the budget fails.
 */
Node *tsr_graph_root(Graph *graph, int discard, int moves);

#endif
