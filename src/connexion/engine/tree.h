/* A best-first tree search, guided by the network's ratings and averaging its values.
 *
 * Draws are chance. Each descent samples the tiles that the players draw on the way, and may play
 * them, but the tree does not branch on them: the moves of known tiles are shared by every draw,
 * which lets it reach about as deep as if there were no chance at all.
 */
#ifndef TSR_CONNEXION_ENGINE_TREE_H
#define TSR_CONNEXION_ENGINE_TREE_H

#include "base/random.h"
#include "connexion/engine/evaluate.h"

/* A move, and the position that it leads to. */
typedef struct {
    float value;  /* the mean lead of the player who makes the move; a guess until visited */
    float weight; /* its share of the exploration */
    float luck;   /* for a drawn tile: what just holding it is worth */
    uint32_t visits;
    uint32_t first_child;
    uint8_t known_children; /* moves of known tiles, best rated first */
    uint8_t drawn_children; /* then moves of tiles that may have been drawn */
    TesseraCxMove move;
} Node;

/* The node that first reached a position. Other orders of the same moves share its children. */
typedef struct {
    uint64_t key;
    uint32_t search, node;
} Reached;

enum { REACHED_BITS = 16 };

typedef struct {
    Evaluator evaluator;
    Reached reached[1 << REACHED_BITS];
    uint32_t search; /* counts the starts, so that `reached` need not be cleared */
    View view;
    Random random;
    Node *nodes; /* the root's moves come first */
    uint32_t capacity, used;
    int root_moves;
    uint32_t visits;
    Evaluation root_evaluation;
} Tree;

/* Room for `capacity` nodes, or for the root's moves if that is more. NULL when out of memory. */
Tree *tsr_tree_create(const TesseraCxNetwork *network, TesseraPath path, uint32_t capacity);
void tsr_tree_free(Tree *tree);

/* Starts afresh, with every legal move at the root, best rated first. Nothing may be hidden. */
void tsr_tree_start(Tree *tree, const View *view, Random random);

/* Makes one descent, through the root's move number `index`. */
void tsr_tree_visit(Tree *tree, int index);
/* The root's move that most deserves the next descent. */
int tsr_tree_pick(const Tree *tree);
/* A move's value, less a margin for how little it has been searched. */
float tsr_cautious_value(const Node *node);
/* The root's move to play. */
int tsr_tree_best(const Tree *tree);

/* The most visited move of a known tile after `node`, or NULL. */
const Node *tsr_tree_reply(const Tree *tree, const Node *node);

#endif
