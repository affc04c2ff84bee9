/* A position on the way to a win. It leaves open the turn, and which fives are red. */
#ifndef TSR_MAHJONG_ADVICE_NODE_H
#define TSR_MAHJONG_ADVICE_NODE_H

#include "mahjong/advice/question.h"

/* A line's moves are the draws that it may still keep, the winning one included. */
enum { MOST_MOVES = TESSERA_MJ_FULL_SIZE, LEVELS = 2 * MOST_MOVES + 2 };

/* Every edge leads to a lower level. */
static inline int node_level(int moves, bool discarding) {
    return 2 * moves + discarding;
}

typedef struct Node Node;
typedef struct Position Position;

typedef struct {
    Node *to;
    uint8_t copies; /* of the tile to draw */
    uint8_t red;    /* its RedSet, if it is a five */
} Edge;

/* The draws that win. */
typedef struct {
    float payoff[RED_SETS]; /* summed over their copies, by the red fives in hand */
    Node *declared;         /* the same hand after riichi, if it could also wait without */
    int copies;
} Wins;

struct Node {
    Position *positions; /* those valued so far */
    Wins *wins;          /* NULL unless it is ready, with a live tile to wait on */
    uint8_t level;
    uint8_t fives; /* the RedSet that can matter */
    uint8_t edge_count;
    Edge edges[]; /* the discards worth making, or the draws that might be worth keeping */
};

static inline bool node_discards(const Node *node) {
    return node->level % 2;
}

#endif
