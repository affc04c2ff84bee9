#include "mahjong/advice/forecast.h"

struct Visit {
    Visit *next;
    Position *position;
    Lanes chance[]; /* of arriving with each number of draws left */
};

static void arrive(Forecaster *forecaster, Position *position, const ByTurn *chance) {
    int vectors = forecaster->solver->vectors;
    Visit *visit = position->visit;
    if (visit) {
        for (int v = 0; v < vectors; v++)
            visit->chance[v] += chance->vectors[v];
        return;
    }
    LaneMask some = {0};
    for (int v = 0; v < vectors; v++)
        some |= chance->vectors[v] > 0;
    if (!lanes_any(some)) return;
    if ((visit = forecaster->spare))
        forecaster->spare = visit->next;
    else
        visit = budget_take(forecaster->solver->budget, sizeof *visit + vectors * sizeof(Lanes));
    if (!visit) return;
    Visit **pending = &forecaster->pending[position->node->level];
    *visit = (Visit){.next = *pending, .position = position};
    for (int v = 0; v < vectors; v++)
        visit->chance[v] = chance->vectors[v];
    position->visit = *pending = visit;
}

/* At each turn, the first of the best discards takes the whole chance. */
static void pass_discarding(Forecaster *forecaster, Visit *visit, const Branch *branches,
                            int count) {
    for (int i = 0; i < count; i++) {
        ByTurn taken;
        for (int v = 0; v < forecaster->solver->vectors; v++) {
            LaneMask best = branches[i].to->value[v] == visit->position->value[v];
            taken.vectors[v] = lanes_where(best, visit->chance[v]);
            visit->chance[v] = lanes_where(~best, visit->chance[v]);
        }
        arrive(forecaster, branches[i].to, &taken);
    }
}

static Position *declared_position(Solver *solver, const Position *position) {
    const Wins *wins = position->node->wins;
    return wins && wins->declared ? tsr_solve(solver, wins->declared, position->reds) : NULL;
}

static bool declares(const Position *position, const Position *declared, int left) {
    return declared && position_values(declared)[left] >= position_values(position)[left];
}

/* Gives the chance of holding the hand and drawing any one tile, by the draws left after it. */
static ByTurn wait_for_draws(Forecaster *forecaster, const Visit *visit, const ByTurn *kept) {
    Solver *solver = forecaster->solver;
    Position *position = visit->position, *declared = declared_position(solver, position);
    const float *arriving = (const float *)visit->chance;
    ByTurn per_tile = {0}, declaring = {0};
    float holding = 0;
    for (int left = solver->question->draws; left > 0; left--) {
        holding += arriving[left];
        if (declares(position, declared, left)) {
            declaring.at[left] = holding;
            holding = 0;
        }
        float wall = solver->wall.at[left], copies = kept->at[left - 1];
        float each = copies > wall ? 1 / copies : solver->per_tile.at[left];
        per_tile.at[left - 1] = holding * each;
        holding *= copies >= wall ? 0 : 1 - copies * each;
    }
    if (position->node->wins) forecaster->ready += holding + arriving[0];
    if (declared) arrive(forecaster, declared, &declaring);
    return per_tile;
}

static void pass_waiting(Forecaster *forecaster, const Visit *visit, const Branch *branches,
                         int count) {
    int vectors = forecaster->solver->vectors;
    const Position *position = visit->position;
    const Wins *wins = position->node->wins;
    float winning = wins ? (float)wins->copies : 0;
    ByTurn kept = {0};
    for (int v = 0; v < vectors; v++) {
        kept.vectors[v] += winning;
        for (int i = 0; i < count; i++)
            kept.vectors[v] += lanes_where(branches[i].to->value[v] > position->value[v],
                                           (Lanes){0} + branches[i].copies);
    }
    ByTurn per_tile = wait_for_draws(forecaster, visit, &kept);
    for (int v = 0; wins && v < vectors; v++) {
        forecaster->wins.vectors[v] += per_tile.vectors[v] * winning;
        forecaster->waits.vectors[v] += per_tile.vectors[v] * winning * winning;
        forecaster->payoffs.vectors[v] += per_tile.vectors[v] * wins->payoff[position->reds];
    }
    for (int i = 0; i < count; i++) {
        ByTurn drawn;
        for (int v = 0; v < vectors; v++)
            drawn.vectors[v] = lanes_where(branches[i].to->value[v] > position->value[v],
                                           per_tile.vectors[v] * branches[i].copies);
        arrive(forecaster, branches[i].to, &drawn);
    }
}

static bool pass_level(Forecaster *forecaster, int level) {
    for (Visit *visit; (visit = forecaster->pending[level]);) {
        const Position *position = visit->position;
        Branch branches[MOST_BRANCHES];
        int count = tsr_branches(forecaster->solver, position->node, position->reds, branches);
        if (!budget_spend(forecaster->solver->budget, 16)) return false;
        if (node_discards(position->node))
            pass_discarding(forecaster, visit, branches, count);
        else
            pass_waiting(forecaster, visit, branches, count);
        forecaster->pending[level] = visit->next;
        visit->position->visit = NULL;
        visit->next = forecaster->spare;
        forecaster->spare = visit;
    }
    return forecaster->solver->budget->status == TESSERA_OK;
}

static double at_most_one(double chance) {
    return chance < 1 ? chance : 1;
}

bool tsr_forecast(Forecaster *forecaster, Position *root, TesseraMjChoice *choice) {
    Solver *solver = forecaster->solver;
    int draws = solver->question->draws;
    *forecaster = (Forecaster){.solver = solver, .spare = forecaster->spare};
    ByTurn start = {0};
    start.at[draws] = 1;
    arrive(forecaster, root, &start);
    for (int level = root->node->level; level >= 0; level--)
        if (!pass_level(forecaster, level)) return false;

    double win = 0, value = 0, wait = 0;
    for (int draw = 0; draw < draws; draw++) {
        win += forecaster->wins.at[draws - 1 - draw];
        value += forecaster->payoffs.at[draws - 1 - draw];
        wait += forecaster->waits.at[draws - 1 - draw];
        choice->win_by_draw[draw] = at_most_one(win);
    }
    choice->win = at_most_one(win);
    choice->value = value;
    choice->wait = win > 0 ? wait / win : 0;
    choice->ready = choice->shanten == 0 ? 1 : at_most_one(win + forecaster->ready);
    choice->riichi = root->node->level == node_level(1, false) ||
                     declares(root, declared_position(solver, root), draws);
    return true;
}
