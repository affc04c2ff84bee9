#include "mahjong/advice/values.h"

#include <float.h>

/* Being ready at the end decides between lines that cannot win, and is too small to sway others. */
#define READY_BONUS 1e-12F

void tsr_solver_start(Solver *solver, const Question *question, Budget *budget) {
    solver->question = question;
    solver->budget = budget;
    solver->vectors = question->draws / LANE_COUNT + 1;
    solver->hits_known = 0;
    for (int left = 0; left < MOST_TURNS; left++) {
        solver->wall.at[left] = (float)max_int(question->unseen - question->draws + left, 1);
        solver->per_tile.at[left] = 1 / solver->wall.at[left];
    }
}

static const ByTurn *hit_chances(Solver *solver, int copies) {
    ByTurn *hits = &solver->hits[copies];
    if (solver->hits_known >> copies & 1) return hits;
    solver->hits_known |= (uint64_t)1 << copies;
    hits->at[0] = 0;
    for (int left = 1; left < solver->vectors * LANE_COUNT; left++) {
        float now = (float)copies * solver->per_tile.at[left];
        hits->at[left] = now >= 1 ? 1 : now + (1 - now) * hits->at[left - 1];
    }
    return hits;
}

static void value_final(Solver *solver, Position *position) {
    const Wins *wins = position->node->wins;
    int copies = wins ? wins->copies : 0;
    float payoff = copies ? wins->payoff[position->reds] / (float)copies : 0;
    const ByTurn *hits = hit_chances(solver, copies);
    for (int v = 0; v < solver->vectors; v++)
        position->value[v] = payoff * hits->vectors[v] + (wins ? READY_BONUS : 0);
}

static void value_discarding(const Solver *solver, Position *position, const Branch *branches,
                             int count) {
    for (int v = 0; v < solver->vectors; v++) {
        Lanes best = {0};
        for (int i = 0; i < count; i++)
            best = lanes_max(best, branches[i].to->value[v]);
        position->value[v] = best;
    }
}

/* The usual case, in which every draw is worth keeping at every turn, lets whole vectors be summed
 * ahead of the recurrence. False if it turns out not to be that case. */
static bool value_keeping_all(const Solver *solver, Position *position, const Branch *branches,
                              int count) {
    float copies = 0, value = 0;
    for (int i = 0; i < count; i++)
        copies += branches[i].copies;
    if (position->node->wins || copies > solver->wall.at[1]) return false;
    LaneMask passed = {0};
    for (int v = 0; v < solver->vectors; v++) {
        Lanes sum = {0}, worst = sum + FLT_MAX, own;
        for (int i = 0; i < count; i++) {
            sum += branches[i].copies * branches[i].to->value[v];
            worst = lanes_min(worst, branches[i].to->value[v]);
        }
        Lanes per_tile = 1 / (solver->wall.vectors[v] + 1);
        Lanes gain = sum * per_tile, miss = 1 - copies * per_tile;
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            own[lane] = value;
            value = gain[lane] + miss[lane] * value;
        }
        position->value[v] = own;
        passed |= worst < own;
    }
    return !lanes_any(passed);
}

/* Each turn, a draw is kept if the hand that it gives is worth more than the hand as it stands. */
static void value_waiting(const Solver *solver, Position *position, const Branch *branches,
                          int count, const Position *declared) {
    const Wins *wins = position->node->wins;
    float *values = (float *)position->value;
    values[0] = wins ? READY_BONUS : 0;
    for (int left = 1; left < solver->vectors * LANE_COUNT; left++) {
        float passing = values[left - 1], copies = wins ? (float)wins->copies : 0;
        float gain = wins ? wins->payoff[position->reds] - copies * passing : 0;
        for (int i = 0; i < count; i++) {
            float better = position_values(branches[i].to)[left - 1] - passing;
            float kept = better > 0 ? branches[i].copies : 0;
            gain += kept * better;
            copies += kept;
        }
        /* The kept draws can outnumber a small wall only at turns that no line reaches. */
        values[left] =
            passing + gain / (copies > solver->wall.at[left] ? copies : solver->wall.at[left]);
        if (declared && position_values(declared)[left] >= values[left])
            values[left] = position_values(declared)[left];
    }
}

static Position *solve_anew(Solver *solver, Node *node, RedSet reds);

ALWAYS_INLINE Position *solve(Solver *solver, Node *node, RedSet reds) {
    reds &= node->fives;
    for (Position *known = node->positions; known; known = known->next)
        if (known->reds == reds) return known;
    return solve_anew(solver, node, reds);
}

Position *tsr_solve(Solver *solver, Node *node, RedSet reds) {
    return solve(solver, node, reds);
}

int tsr_branches(Solver *solver, const Node *node, RedSet reds, Branch branches[MOST_BRANCHES]) {
    int count = 0;
    for (const Edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        RedSet red = edge->red & solver->question->live_reds & ~reds;
        if (red) branches[count++] = (Branch){solve(solver, edge->to, reds | red), 1};
        if (!red || edge->copies > 1)
            branches[count++] = (Branch){solve(solver, edge->to, reds), edge->copies - (red != 0)};
    }
    return solver->budget->status == TESSERA_OK ? count : -1;
}

static Position *solve_anew(Solver *solver, Node *node, RedSet reds) {
    if (!budget_spend(solver->budget, 8)) return NULL;
    Branch branches[MOST_BRANCHES];
    int count = tsr_branches(solver, node, reds, branches);
    Node *declared_node = node->wins ? node->wins->declared : NULL;
    const Position *declared = declared_node ? solve(solver, declared_node, reds) : NULL;
    Position *position =
        budget_take(solver->budget, sizeof *position + solver->vectors * sizeof(Lanes));
    if (solver->budget->status != TESSERA_OK) return NULL;
    *position = (Position){.next = node->positions, .node = node, .reds = reds};
    if (node->level == node_level(1, false))
        value_final(solver, position);
    else if (node_discards(node))
        value_discarding(solver, position, branches, count);
    else if (!value_keeping_all(solver, position, branches, count))
        value_waiting(solver, position, branches, count, declared);
    return node->positions = position;
}
