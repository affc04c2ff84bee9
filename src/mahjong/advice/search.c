#include "mahjong/advice/search.h"

#include "mahjong/advice/forecast.h"
#include "mahjong/advice/graph.h"
#include "mahjong/advice/promise.h"

/* A discard that steps back spends an exchange, but is followed even when there is none to spend.
 * One move more than the draws is enough to end ready. */
static int moves_after(const Question *question, const TesseraMjAdvice *advice,
                       const TesseraMjChoice *choice, int extra) {
    int moves = max_int(max_int(advice->shanten, 0) + extra, choice->shanten) + 1;
    return min_int(moves, question->draws + 1);
}

static bool search(const Question *question, Scope *scope, Budget *budget,
                   TesseraMjAdvice *advice) {
    int moves[TESSERA_MJ_FULL_SIZE] = {0}, reach = 0;
    for (int i = 0; i < advice->choice_count; i++) {
        moves[i] = moves_after(question, advice, &advice->choices[i], scope->extra);
        reach = max_int(reach, moves[i]);
    }
    Targets targets;
    if (!tsr_list_targets(question, reach, budget, &targets)) return false;
    size_t listed = targets.count;
    if (scope->breadth && !tsr_narrow_targets(question, scope->breadth, budget, &targets))
        return false;
    scope->dropped_targets = targets.count < listed;

    Graph graph;
    if (!tsr_graph_start(&graph, question, &targets, budget)) return false;
    graph.selective = scope->breadth;
    if (graph.selective && !tsr_weigh_by_payoff(&graph.payoffs, &targets)) return false;
    Forecaster forecaster = {.turns = &graph.turns, .budget = budget};
    for (int i = 0; i < advice->choice_count; i++) {
        TesseraMjChoice *choice = &advice->choices[i];
        budget->progress = (double)i / advice->choice_count;
        Node *root = tsr_graph_root(&graph, choice, moves[i]);
        if (!root || !tsr_forecast(&forecaster, root, choice)) return false;
        choice->riichi &= graph.payoffs.can_declare && choice->shanten == 0 && choice->win > 0;
    }
    return true;
}

TesseraStatus tsr_search(const Question *question, Scope *scope, Budget *budget,
                         TesseraMjAdvice *advice) {
    tsr_budget_poll(budget);
    search(question, scope, budget, advice);
    tsr_budget_release(budget);
    return budget->status;
}
