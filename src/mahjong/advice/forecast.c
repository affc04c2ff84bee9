#include "mahjong/advice/forecast.h"

struct Visit {
    Visit *next;
    Node *node;
    Lanes chance[]; /* of arriving with each number of draws left */
};

/* The node's chances of arrival, to add to. NULL if the budget fails. */
static Lanes *arrivals(Forecaster *forecaster, Node *node) {
    if (node->visit) return node->visit->chance;
    int vectors = forecaster->turns->vectors;
    Visit *visit = forecaster->spare;
    if (visit) {
        forecaster->spare = visit->next;
    } else {
        visit = budget_take(forecaster->budget, sizeof *visit + vectors * sizeof(Lanes));
        if (!visit) return NULL;
        memset(visit->chance, 0, vectors * sizeof(Lanes));
    }
    *visit = (Visit){.next = forecaster->pending[node->level], .node = node};
    node->visit = forecaster->pending[node->level] = visit;
    return visit->chance;
}

ALWAYS_INLINE void arrive(Forecaster *forecaster, Node *node, const ByTurn *chance, LaneMask some) {
    Lanes *sums = lanes_any(some) ? arrivals(forecaster, node) : NULL;
    for (int v = 0, vectors = forecaster->turns->vectors; sums && v < vectors; v++)
        sums[v] += chance->vectors[v];
}

/* At each turn, the first of the best discards takes the whole chance. */
static void pass_discarding(Forecaster *forecaster, const Node *node, Lanes *chance) {
    int vectors = forecaster->turns->vectors;
    for (const Edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        const Lanes *next = edge->to->value;
        ByTurn taken;
        LaneMask some = {0}, rest = {0};
        for (int v = 0; v < vectors; v++) {
            taken.vectors[v] = lanes_where(next[v] == node->value[v], chance[v]);
            chance[v] -= taken.vectors[v];
            some |= taken.vectors[v] > 0;
            rest |= chance[v] > 0;
        }
        arrive(forecaster, edge->to, &taken, some);
        if (!lanes_any(rest)) break;
    }
}

static bool declares(const Node *node, int left) {
    return node->declared && node_values(node->declared)[left] >= node_values(node)[left];
}

/* Turns the chance of drawing any one tile into the chance of holding this hand and drawing it. */
static void wait_for_draws(Forecaster *forecaster, const Node *node, const float *arriving,
                           const ByTurn *miss, ByTurn *per_tile) {
    ByTurn declaring;
    if (node->declared) declaring = (ByTurn){0};
    int draws = forecaster->turns->draws;
    for (int left = draws; left < forecaster->turns->vectors * LANE_COUNT; left++)
        per_tile->at[left] = 0;
    float holding = 0, declared = 0;
    for (int left = draws; left > 0; left--) {
        holding += arriving[left];
        if (declares(node, left)) {
            declared += declaring.at[left] = holding;
            holding = 0;
        }
        per_tile->at[left - 1] *= holding;
        holding *= miss->at[left - 1];
    }
    if (node->ready) forecaster->ready += holding + arriving[0];
    if (declared > 0) arrive(forecaster, node->declared, &declaring, ~(LaneMask){0});
}

static void pass_waiting(Forecaster *forecaster, const Node *node, const Lanes *chance) {
    const Lanes zero = {0};
    int vectors = forecaster->turns->vectors;
    const Edge *end = node->edges + node->edge_count;
    float wait = node->wait;
    ByTurn miss, per_tile;
    for (int v = 0; v < vectors; v++) {
        Lanes kept = zero + wait;
        for (const Edge *edge = node->edges; edge < end; edge++)
            kept += lanes_where(edge->to->value[v] > node->value[v], zero + (float)edge->copies);
        per_tile.vectors[v] = chance_per_tile(forecaster->turns, v, kept);
        miss.vectors[v] = lanes_max(1 - kept * per_tile.vectors[v], zero);
    }
    wait_for_draws(forecaster, node, (const float *)chance, &miss, &per_tile);
    for (int v = 0; node->wait && v < vectors; v++) {
        forecaster->wins.vectors[v] += per_tile.vectors[v] * wait;
        forecaster->waits.vectors[v] += per_tile.vectors[v] * (wait * wait);
        forecaster->payoffs.vectors[v] += per_tile.vectors[v] * node->payoff;
    }
    for (const Edge *edge = node->edges; edge < end; edge++) {
        const Lanes *next = edge->to->value, copies = zero + (float)edge->copies;
        ByTurn drawn;
        LaneMask some = {0};
        for (int v = 0; v < vectors; v++) {
            drawn.vectors[v] = lanes_where(next[v] > node->value[v], per_tile.vectors[v] * copies);
            some |= drawn.vectors[v] > 0;
        }
        arrive(forecaster, edge->to, &drawn, some);
    }
}

static void prefetch_edges(const Node *node) {
    for (int i = 0; i < node->edge_count; i++)
        node_prefetch(node->edges[i].to);
}

static bool pass_level(Forecaster *forecaster, int level) {
    for (Visit *visit;
         budget_spend(forecaster->budget, 16) && (visit = forecaster->pending[level]);) {
        if (visit->next) prefetch_edges(visit->next->node);
        if (node_discards(visit->node))
            pass_discarding(forecaster, visit->node, visit->chance);
        else
            pass_waiting(forecaster, visit->node, visit->chance);
        forecaster->pending[level] = visit->next;
        visit->node->visit = NULL;
        memset(visit->chance, 0, forecaster->turns->vectors * sizeof(Lanes));
        visit->next = forecaster->spare;
        forecaster->spare = visit;
    }
    return forecaster->budget->status == TESSERA_OK;
}

static double at_most_one(double chance) {
    return chance < 1 ? chance : 1;
}

bool tsr_forecast(Forecaster *forecaster, Node *root, TesseraMjChoice *choice) {
    int draws = forecaster->turns->draws;
    *forecaster = (Forecaster){
        .turns = forecaster->turns, .budget = forecaster->budget, .spare = forecaster->spare};
    ByTurn start = {0};
    start.at[draws] = 1;
    arrive(forecaster, root, &start, ~(LaneMask){0});
    for (int level = root->level; level >= 0; level--)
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
    choice->riichi = root->level == node_level(1, false) || declares(root, draws);
    return true;
}
