/* A position on the way to a win, valued for every turn at once. */
#ifndef TSR_MAHJONG_ADVICE_NODE_H
#define TSR_MAHJONG_ADVICE_NODE_H

#include "mahjong/advice/lanes.h"
#include "mahjong/advice/question.h"

enum {
    /* A line's moves are the draws that it may still keep, the winning one included. */
    MOST_MOVES = TESSERA_MJ_FULL_SIZE,
    LEVELS = 2 * MOST_MOVES + 2,
    MOST_EDGES = TESSERA_MJ_TYPES + TESSERA_MJ_SUITS,
};

/* Every edge leads to a lower level. */
static inline int node_level(int moves, bool discarding) {
    return 2 * moves + discarding;
}

typedef struct Node Node;
typedef struct Visit Visit;

/* Edges are much of a search's memory. */
typedef struct __attribute__((packed)) {
    Node *to;
    uint8_t copies; /* of the tile to draw */
} Edge;

struct Node {
    uint8_t level, edge_count;
    bool ready;     /* it waits on a live tile, even if that gives no yaku */
    uint8_t wait;   /* how many live tiles win */
    float payoff;   /* summed over them */
    Node *declared; /* the same hand after riichi, if it could also wait without */
    Visit *visit;   /* while a forecast is passing through */
    Edge *edges;    /* the discards worth making, or the draws that might be worth keeping */
    Lanes value[];  /* the best expected payoff, by draws left */
};

static inline bool node_discards(const Node *node) {
    return node->level % 2;
}

static inline void node_prefetch(const Node *node) {
    __builtin_prefetch(node);
    __builtin_prefetch(node->value + 2);
    __builtin_prefetch(node->value + 4);
}

static inline const float *node_values(const Node *node) {
    return (const float *)node->value;
}

#endif
