/* Choosing the move to play, at each level and within a clock. */
#include <float.h>
#include <math.h>

#include "base/error.h"
#include "connexion/engine/engine.h"
#include "connexion/engine/simple_moves.h"

/* The weaker levels misjudge each move by up to this many points, which holds their strength
 * from one network to the next. */
static const float BEGINNER_ERROR = 41.5F, CASUAL_ERROR = 11.7F, STRONG_ERROR = 5;
enum { STRONG_NODES = 32 };
enum { SOLVER_PACE = 2 }; /* its nodes in the time of one descent */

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

/* The move's chance to win over the draws that can follow it. Between moves of about the same
 * lead, this favours the steadier when ahead and the gamble when behind. */
static float win_chance_over_draws(Tree *tree, const Node *node) {
    int mover = tree->view.ply & 1;
    View after = tree->view;
    view_play(&after, node->move);
    float lead = tsr_cautious_value(node), with_tile[TESSERA_CX_TILES], mean = 0, chance = 0;
    const TesseraCxNetwork *network = tree->evaluator.network;
    if (!after.hidden[mover]) return tsr_win_chance(network, tree->view.ply, lead);

    float share = 1 / (float)stock_size(after.pool[mover]);
    for (uint64_t kinds = stock_kinds(after.pool[mover]); kinds;) {
        int tile = pop_tile(&kinds);
        View drawn = after;
        view_reveal(&drawn, mover, tile);
        with_tile[tile] = -evaluate(&tree->evaluator, &drawn, NULL).lead;
        mean += share * (float)stock_copies(after.pool[mover], tile) * with_tile[tile];
    }
    for (uint64_t kinds = stock_kinds(after.pool[mover]); kinds;) {
        int tile = pop_tile(&kinds);
        chance += share * (float)stock_copies(after.pool[mover], tile) *
                  tsr_win_chance(network, after.ply, lead + with_tile[tile] - mean);
    }
    return chance;
}

/* Of the moves close to the best lead, the likeliest to win, with the lead as tie-break. */
static TesseraCxMove likeliest_to_win(Tree *tree) {
    const float close_points = 0.5F, worth_of_a_point = 0.001F;
    const Node *best = &tree->nodes[tsr_tree_best(tree)];
    float least_lead = tsr_cautious_value(best) - close_points, most = -FLT_MAX;
    for (const Node *node = tree->nodes; node < tree->nodes + tree->root_moves; node++) {
        float lead = tsr_cautious_value(node);
        if (lead < least_lead) continue;
        float worth = win_chance_over_draws(tree, node) + worth_of_a_point * lead;
        best = worth > most ? node : best;
        most = worth > most ? worth : most;
    }
    return best->move;
}

/* About what solving a position costs: five times as much for each further empty cell. */
static double nodes_to_solve(int ply) {
    double nodes = 100000;
    for (int i = FIRST_CERTAIN_PLY; i < ply; i++)
        nodes /= 5;
    return nodes;
}

static TesseraCxMove searched_move(TesseraCxEngine *engine, Budget *budget, float error) {
    Tree *tree = engine->tree;
    if (tree->view.ply >= FIRST_CERTAIN_PLY) {
        /* A short search gives the solver its guess, and shows how many nodes there is time for. */
        tsr_grow_tree(tree, budget, 0.04);
        double room = (double)budget->nodes / budget->used;
        if (budget->time_ms > 0) room *= SOLVER_PACE;
        if (room > nodes_to_solve(tree->view.ply)) {
            Solution solution;
            int guess = (int)lrintf(tree->nodes[tsr_tree_best(tree)].value);
            budget->share = 0.85;
            tsr_endgame_start(engine->solver, &tree->view);
            if (tsr_endgame_solve(engine->solver, &tree->view, guess, -NO_CEILING, NO_CEILING,
                                  budget, &solution))
                return solution.move;
        }
    }
    tsr_grow_tree(tree, budget, 1);
    for (int i = 0; i < tree->root_moves && error > 0; i++)
        tree->nodes[i].value += error * ((float)random_fraction(&tree->random) - 0.5F);
    return likeliest_to_win(tree);
}

TesseraStatus tessera_cx_engine_choose(TesseraCxEngine *engine, const TesseraCxPosition *position,
                                       TesseraCxLevel level, const TesseraCxLimits *limits,
                                       TesseraCxMove *move, TesseraError *error) {
    Tree *tree = engine->tree;
    CHECK_RESERVED(limits, error);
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
        budget = budget_start(0, STRONG_NODES, budget.watch);
        *move = searched_move(engine, &budget, STRONG_ERROR);
        break;
    case TESSERA_CX_FULL:
        *move = searched_move(engine, &budget, 0);
        break;
    default:
        return FAIL_FIELD(error, "level", "there is no level %d", (int)level);
    }
    return budget.cancelled ? FAIL_CANCELLED(error) : TESSERA_OK;
}

/* How much thought a move deserves, against the others. */
static double move_weight(int ply) {
    return ply < FIRST_CERTAIN_PLY ? 1 + ply / 52.0 : ply < 54 ? 2 : ply < 56 ? 1 : 0.125;
}

double tessera_cx_time_for_move(int ply, double clock_ms) {
    /* Kept back for the pipes, the scheduler and a referee that rounds each move's time up. */
    const double spare_ms = 12, spare_ms_a_move = 0.5, spare_weight = 1, least_ms = 0.01;
    double weights = spare_weight;
    ply = max_int(0, min_int(ply, TESSERA_CX_CELLS - 1));
    for (int later = ply; later < TESSERA_CX_CELLS; later += 2) {
        weights += move_weight(later);
        clock_ms -= spare_ms_a_move;
    }
    return fmax((clock_ms - spare_ms) * move_weight(ply) / weights, least_ms);
}
