#include "mahjong/advice/graph.h"

#include <string.h>

typedef struct {
    const Aim *aims;
    size_t count;
    uint32_t moves;
} Aims;

static Node *build_waiting(Graph *graph, Aims aims, Fit fit);

static Node *new_node(Graph *graph, int level, Fit fit, const Edge *edges, int edge_count) {
    Node *node = budget_take(graph->budget, sizeof *node + edge_count * sizeof *edges);
    if (!node) return NULL;
    *node =
        (Node){.level = level, .fives = line_fives(&graph->line, fit), .edge_count = edge_count};
    for (int i = 0; i < edge_count; i++)
        node->edges[i] = edges[i];
    return node;
}

/* Room for the aims of a node at `level`, which has at most as many as its parent. */
static Aim *room_for_aims(Graph *graph, int level, size_t count) {
    Buffer *buffer = &graph->aims[level];
    if (!budget_spend(graph->budget, 8 + count / 4)) return NULL;
    return buffer_reserve(graph->budget, buffer, (count + 1) * sizeof(Aim)) ? buffer->items : NULL;
}

/* `fit` gathers the aims that outlast the discard, as they stand after it. */
static Node *follow_discard(Graph *graph, Aims aims, int place, Fit fit) {
    Line *line = &graph->line;
    LineSummary before = line->now;
    int type = line->type_at[place], level = node_level((int)aims.moves, false);
    line_discard(line, place);
    uint64_t key = line_key(line, fit, level);
    Node *node = node_table_slot(&graph->table, key)->node;
    Aim *kept = node ? NULL : room_for_aims(graph, level, aims.count);
    if (kept) {
        size_t count = 0;
        for (size_t i = 0; i < aims.count; i++) {
            Aim aim = aims.aims[i];
            bool used = aim.fit & place_bit(place);
            aim.fit ^= used ? place_bit(place) | (type_bit(type) & ~aim.fit) : 0;
            aim.distance += used;
            kept[count] = aim;
            count += aim.distance <= aims.moves;
        }
        node = build_waiting(graph, (Aims){kept, count, aims.moves}, fit);
        if (node) node_table_add(&graph->table, key, node, graph->budget);
    }
    line_undo_discard(line, type, place, before);
    return node;
}

/* For each of the tops, the fit of the aims that outlast its discard, or 0 if none does. */
static void gather_by_discard(const Line *line, Aims aims, Fit fits[PLACES]) {
    Fit slack = 0;
    memset(fits, 0, PLACES * sizeof *fits);
    for (size_t i = 0; i < aims.count; i++) {
        Aim aim = aims.aims[i];
        if (aim.distance < aims.moves)
            slack |= aim.fit;
        else if (aim.distance == aims.moves)
            for (Fit spare = line->now.tops & ~aim.fit; spare; spare &= spare - 1)
                fits[fit_place(spare)] |= aim.fit;
    }
    for (Fit tops = slack ? line->now.tops : 0; tops; tops &= tops - 1) {
        int place = fit_place(tops);
        fits[place] |= slack & ~place_bit(place);
        if (slack & place_bit(place)) fits[place] |= type_bit(line->type_at[place]);
    }
}

/* A discard that leaves an idle tile is no better than discarding that tile. Of two that leave each
 * other idle, the lower place stands for both. */
static bool is_outdone(const Line *line, const Fit fits[PLACES], int place) {
    for (Fit idle = line->now.tops & ~fits[place] & ~place_bit(place); idle; idle &= idle - 1) {
        int other = fit_place(idle);
        if (other < place || fits[other] & place_bit(place)) return true;
    }
    return false;
}

/* A discard that leaves all of `gained` idle is no better than letting the draw go. NULL if every
 * discard is such, or if the budget fails. */
static Node *build_discarding(Graph *graph, Aims aims, Fit fit, Fit gained) {
    Fit fits[PLACES];
    gather_by_discard(&graph->line, aims, fits);
    Edge edges[PLACES];
    int edge_count = 0;
    for (Fit tops = graph->line.now.tops; tops; tops &= tops - 1) {
        int place = fit_place(tops);
        if (!(fits[place] & gained) || is_outdone(&graph->line, fits, place)) continue;
        Node *next = follow_discard(graph, aims, place, fits[place]);
        if (!next) return NULL;
        edges[edge_count++] = (Edge){.to = next};
    }
    if (edge_count <= 1) return edge_count ? edges[0].to : NULL;
    return new_node(graph, node_level((int)aims.moves, true), fit, edges, edge_count);
}

static size_t keep_after_draw(const Graph *graph, Aims aims, int type, int place, Aim *kept) {
    size_t count = 0;
    for (size_t i = 0; i < aims.count; i++) {
        kept[count] = aims.aims[i];
        count += aims.aims[i].distance - (aims.aims[i].fit >> type & 1) < aims.moves;
    }
    for (Aim *aim = kept; aim < kept + count; aim++) {
        if (!(aim->fit & type_bit(type))) continue;
        int wanted = target_count(&graph->targets->targets[aim->target], type);
        aim->fit ^= place_bit(place) | (wanted == graph->line.counts[type] ? type_bit(type) : 0);
        aim->distance--;
    }
    return count;
}

/* `fit` gathers the aims that outlast the draw, as they stood before it. With slack among them,
 * which discards are worth making depends on the tile just drawn, so the node is not shared. */
static Node *follow_draw(Graph *graph, Aims aims, int type, Fit fit, bool slack) {
    Line *line = &graph->line;
    LineSummary before = line->now;
    int place = line_free_place(line), level = node_level((int)aims.moves - 1, true);
    line_draw(line, type, place);
    fit |= place_bit(place);
    uint64_t key = line_key(line, fit, level);
    Node *node = slack ? NULL : node_table_slot(&graph->table, key)->node;
    Aim *kept = node ? NULL : room_for_aims(graph, level, aims.count);
    if (kept) {
        Fit gained = place_bit(place);
        if (five_red(type) & graph->question->live_reds) gained |= place_bit(line->places[type][0]);
        Aims after = {kept, keep_after_draw(graph, aims, type, place, kept), aims.moves - 1};
        node = build_discarding(graph, after, fit, gained);
        if (node && !slack) node_table_add(&graph->table, key, node, graph->budget);
    }
    line_undo_draw(line, type, before);
    return node;
}

static void add_win(const Graph *graph, Wins *wins, int type, Lanes payoff) {
    static const uint8_t red_count[RED_SETS] = {0, 1, 1, 2, 1, 2, 2, 3};
    int copies = graph->line.live[type];
    wins->copies += copies;
    Lanes all = payoff * (float)copies;
    for (RedSet reds = 0; reds < RED_SETS; reds++)
        wins->payoff[reds] += all[red_count[reds]];
    RedSet red = five_red(type) & graph->question->live_reds;
    for (RedSet reds = 0; red && reds < RED_SETS; reds++)
        wins->payoff[reds] += payoff[red_count[reds | red]] - payoff[red_count[reds]];
}

/* NULL unless the hand is ready. `winning` gets the types that it wins on. */
static Wins *find_wins(Graph *graph, Aims aims, bool riichi, TesseraMjTypes *winning) {
    Wins *wins = NULL;
    for (const Aim *aim = aims.aims; aim < aims.aims + aims.count; aim++) {
        if (aim->distance > 1) continue;
        int type = lowest_bit(aim->fit);
        if (!graph->line.live[type]) continue;
        if (!wins) {
            if (!(wins = budget_take(graph->budget, sizeof *wins))) return NULL;
            *wins = (Wins){0};
        }
        Lanes payoff = tsr_payoff(&graph->payoffs, aim->target, type, riichi);
        if (payoff[0] == 0) continue;
        add_win(graph, wins, type, payoff);
        *winning |= type_bit(type);
    }
    return wins;
}

/* A hand that will not change again has nothing to lose by riichi. */
static Node *build_final(Graph *graph, Aims aims, Fit fit) {
    TesseraMjTypes winning = 0;
    Node *node = new_node(graph, node_level(1, false), fit, NULL, 0);
    if (node) node->wins = find_wins(graph, aims, graph->payoffs.can_declare, &winning);
    return node;
}

/* A red five can take the place of a plain one. */
static TesseraMjTypes fives_to_swap(const Graph *graph, Fit slack) {
    TesseraMjTypes types = 0;
    for (uint64_t suits = line_fives(&graph->line, slack) & graph->question->live_reds; suits;)
        types |= type_bit(suit_five(pop_bit(&suits)));
    return types;
}

static Node *build_waiting(Graph *graph, Aims aims, Fit fit) {
    if (aims.moves == 1) return build_final(graph, aims, fit);
    Fit slack = 0, fits[TESSERA_MJ_TYPES] = {0};
    for (const Aim *aim = aims.aims; aim < aims.aims + aims.count; aim++) {
        if (aim->distance < aims.moves) slack |= aim->fit;
        for (TesseraMjTypes needs = aim->fit & ALL_TYPES; needs;)
            fits[pop_bit(&needs)] |= aim->fit;
    }
    TesseraMjTypes draws = fit & ALL_TYPES, winning = 0;
    Wins *wins = slack ? find_wins(graph, aims, false, &winning) : NULL;
    if (wins && graph->payoffs.can_declare) wins->declared = build_final(graph, aims, fit);
    if (slack) draws = (draws | fives_to_swap(graph, slack)) & ~winning;

    Edge edges[TESSERA_MJ_TYPES];
    int edge_count = 0;
    while (draws && graph->budget->status == TESSERA_OK) {
        int type = pop_bit(&draws), copies = graph->line.live[type];
        Node *next = copies ? follow_draw(graph, aims, type, fits[type] | slack, slack) : NULL;
        if (next) edges[edge_count++] = (Edge){next, copies, five_red(type)};
    }
    if (graph->budget->status != TESSERA_OK) return NULL;
    Node *node = new_node(graph, node_level((int)aims.moves, false), fit, edges, edge_count);
    if (node) node->wins = wins;
    return node;
}

bool tsr_graph_start(Graph *graph, const Question *question, const Targets *targets,
                     Budget *budget) {
    *graph = (Graph){.question = question, .targets = targets, .budget = budget};
    line_start(&graph->line, question);
    return tsr_payoffs_start(&graph->payoffs, question, targets, budget) &&
           tsr_node_table_reserve(&graph->table, 4 * targets->count, budget);
}

Node *tsr_graph_root(Graph *graph, int discard, int moves) {
    Aims aims = {graph->targets->aims, graph->targets->count, moves};
    Node *root = NULL;
    if (discard == TESSERA_MJ_NONE) {
        Fit fit = 0;
        for (size_t i = 0; i < aims.count; i++)
            fit |= aims.aims[i].fit;
        root = build_waiting(graph, aims, fit);
    } else {
        Fit fits[PLACES];
        gather_by_discard(&graph->line, aims, fits);
        int place = graph->line.places[discard][graph->line.counts[discard] - 1];
        root = follow_discard(graph, aims, place, fits[place]);
    }
    return graph->budget->status == TESSERA_OK ? root : NULL;
}
