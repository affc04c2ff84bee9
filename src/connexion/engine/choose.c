/* Choosing the move to play, at each level and within a clock. */
#include <float.h>
#include <math.h>

#include "base/error.h"
#include "connexion/engine/engine.h"
#include "connexion/engine/simple_moves.h"

/* The weaker levels misjudge each move by up to this many points. */
enum { BEGINNER_ERROR = 44, CASUAL_ERROR = 12 };
enum { STRONG_NODES = 32 };

static TesseraCxMove misjudged_move(Tree *tree, float error) {
    float most = -FLT_MAX;
    int best = 0;
    for (int i = 0; i < tree->root_moves; i++) {
        float opinion = tree->nodes[i].value + error * (float)random_fraction(&tree->random);
        best = opinion > most ? i : best;
        most = opinion > most ? opinion : most;
    }
    return tree->nodes[best].move;
}

/* About what solving a position costs: five times as much for each further empty cell. */
static double nodes_to_solve(int ply) {
    double nodes = 100000;
    for (int i = FIRST_CERTAIN_PLY; i < ply; i++)
        nodes /= 5;
    return nodes;
}

static TesseraCxMove searched_move(TesseraCxEngine *engine, Budget *budget) {
    Tree *tree = engine->tree;
    if (tree->view.ply >= FIRST_CERTAIN_PLY) {
        /* A short search gives the solver its guess, and shows how many nodes there is time for. */
        tsr_grow_tree(tree, budget, 0.04);
        if ((double)budget->nodes / budget->used > nodes_to_solve(tree->view.ply)) {
            Solution solution;
            int guess = (int)lrintf(tree->nodes[tsr_tree_best(tree)].value);
            budget->share = 0.85;
            tsr_endgame_start(engine->solver, &tree->view);
            if (tsr_endgame_solve(engine->solver, &tree->view, guess, NO_CEILING, budget,
                                  &solution))
                return solution.move;
        }
    }
    tsr_grow_tree(tree, budget, 1);
    return tree->nodes[tsr_tree_best(tree)].move;
}

TesseraStatus tessera_cx_engine_choose(TesseraCxEngine *engine, const TesseraCxPosition *position,
                                       TesseraCxLevel level, const TesseraCxLimits *limits,
                                       TesseraCxMove *move, TesseraError *error) {
    Tree *tree = engine->tree;
    Budget budget = tsr_budget_of_limits(limits);
    TRY(tsr_engine_start(engine, position, error));
    switch (level) {
    case TESSERA_CX_RANDOM:
        *move = tsr_random_move(position, &tree->random);
        break;
    case TESSERA_CX_GREEDY:
        *move = tsr_greedy_move(position, &tree->random);
        break;
    case TESSERA_CX_BEGINNER:
        *move = misjudged_move(tree, BEGINNER_ERROR);
        break;
    case TESSERA_CX_CASUAL:
        *move = misjudged_move(tree, CASUAL_ERROR);
        break;
    case TESSERA_CX_STRONG:
        budget = budget_start(0, STRONG_NODES, limits->watch);
        *move = searched_move(engine, &budget);
        break;
    case TESSERA_CX_FULL:
        *move = searched_move(engine, &budget);
        break;
    default:
        return FAIL_FIELD(error, "level", "there is no level %d", (int)level);
    }
    return budget.cancelled ? FAIL_CANCELLED(error) : TESSERA_OK;
}

/* How much thought a move deserves, against the others. */
static double move_weight(int ply) {
    return ply < FIRST_CERTAIN_PLY ? 1 + ply / 16.0 : ply < 54 ? 4 : ply < 56 ? 2 : 0.25;
}

double tessera_cx_time_for_move(int ply, double clock_ms) {
    /* Kept back for the pipes, the scheduler and a referee that rounds each move's time up. */
    const double spare_ms = 12, spare_ms_a_move = 0.5, spare_weight = 2, least_ms = 0.01;
    double weights = spare_weight;
    ply = max_int(0, min_int(ply, TESSERA_CX_CELLS - 1));
    for (int later = ply; later < TESSERA_CX_CELLS; later += 2) {
        weights += move_weight(later);
        clock_ms -= spare_ms_a_move;
    }
    return fmax((clock_ms - spare_ms) * move_weight(ply) / weights, least_ms);
}
