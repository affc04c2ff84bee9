#include "mahjong/advice/graph.h"

#include "mahjong/advice/aims.h"
#include "mahjong/advice/wins.h"

typedef struct {
    uint64_t key;
    uint8_t type, copies;
    bool red;
} Draw;

static Node *build_waiting(Graph *graph, Aims aims, Fit fit);

static bool failed(const Graph *graph) {
    return graph->budget->status != TESSERA_OK;
}

/* Keeps `draft` and its edges, with room for its values. */
ALWAYS_INLINE Node *keep_node(Graph *graph, const Node *draft) {
    int vectors = graph->turns.vectors;
    Node *node = budget_take(graph->budget, sizeof *node + vectors * sizeof(Lanes) +
                                                draft->edge_count * sizeof(Edge));
    if (!node) return NULL;
    *node = *draft;
    node->edges = (Edge *)(node->value + vectors);
    if (draft->edge_count) memcpy(node->edges, draft->edges, draft->edge_count * sizeof(Edge));
    return node;
}

/* Room for the aims of a node at `level`, which has at most as many as its parent. */
static Aim *room_for_aims(Graph *graph, int level, size_t count) {
    Buffer *buffer = &graph->aims[level];
    if (!budget_spend(graph->budget, 32 + count / 4)) return NULL;
    return buffer_reserve(graph->budget, buffer, (count + 1) * sizeof(Aim)) ? buffer->items : NULL;
}

static Node *build_after_discard(Graph *graph, Aims aims, int place, Fit fit) {
    Aim *kept = room_for_aims(graph, node_level(aims.moves, false), aims.count);
    if (!kept) return NULL;
    Line *line = &graph->line;
    LineSummary before = line->now;
    int type = line->type_at[place];
    line_discard(line, place);
    Node *node = build_waiting(graph, aims_after_discard(line, aims, type, place, kept), fit);
    line_undo_discard(line, type, place, &before);
    return node;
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

/* A discard that leaves `gained` idle is no better than letting the draw go. NULL if every discard
 * is such, or if the budget fails. A node with one discard is the node that it leads to. */
static Node *build_discarding(Graph *graph, Aims aims, Fit gained, float promise_to_beat) {
    const Line *line = &graph->line;
    Fit fits[PLACES] = {0}, discards = 0;
    gather_by_discard(line, aims, fits);
    for (int place = 0; place < PLACES; place++)
        discards |= fits[place] & gained ? place_bit(place) : 0;
    for (Fit tried = discards; tried; tried &= tried - 1)
        if (is_outdone(line, fits, fit_place(tried))) discards ^= tried & -tried;
    if (graph->selective) discards = tsr_promising_discard(line, aims, discards, promise_to_beat);

    uint64_t keys[PLACES];
    uint8_t places[PLACES];
    int count = 0;
    for (; discards; discards &= discards - 1, count++) {
        int place = places[count] = fit_place(discards);
        keys[count] =
            line_key_after_discard(line, place, fits[place], node_level(aims.moves, false));
        node_table_prefetch(&graph->table, keys[count]);
    }
    Edge edges[PLACES];
    for (int i = 0; i < count; i++) {
        Node *next = node_table_slot(&graph->table, keys[i])->node;
        if (!next) {
            if (!(next = build_after_discard(graph, aims, places[i], fits[places[i]]))) return NULL;
            node_table_add(&graph->table, keys[i], next, graph->budget);
        }
        node_prefetch(next);
        edges[i] = (Edge){.to = next};
    }
    if (count <= 1) return count ? edges[0].to : NULL;
    Node *node = keep_node(
        graph, &(Node){.level = node_level(aims.moves, true), .edge_count = count, .edges = edges});
    if (node) tsr_value_discarding(&graph->turns, node);
    return node;
}

static Node *build_after_draw(Graph *graph, Aims aims, Draw draw, float slack_promise) {
    Aim *kept = room_for_aims(graph, node_level(aims.moves - 1, true), aims.count);
    if (!kept) return NULL;
    Line *line = &graph->line;
    LineSummary before = line->now;
    int place = line_free_place(line);
    Fit gained = line_draw(line, draw.type, draw.red, place);
    Aims after = aims_after_draw(line, graph->targets->targets, aims, draw.type, place, kept);
    /* An exchange must not lose promise, unless it gains a red five, which promise overlooks. */
    Node *node = build_discarding(graph, after, gained, draw.red ? 0 : slack_promise);
    line_undo_draw(line, draw.type, &before);
    return node;
}

/* With slack, a red five is also worth drawing to take the place of a plain one. */
static int list_draws(const Line *line, TesseraMjTypes needs, TesseraMjTypes winning, Fit slack,
                      Draw draws[MOST_EDGES]) {
    int count = 0;
    for (TesseraMjTypes types = needs & ~winning; types;) {
        int type = pop_bit(&types),
            copies = line->live[type] - (int)(line->now.live_reds >> type & 1);
        draws[count] = (Draw){.type = type, .copies = copies};
        count += copies > 0;
    }
    for (TesseraMjTypes reds = line->now.live_reds & ~winning & (slack ? ALL_TYPES : needs);
         reds;) {
        int five = pop_bit(&reds);
        if (needs & type_bit(five) || line_first_plain(line, five) & slack)
            draws[count++] = (Draw){.type = five, .copies = 1, .red = true};
    }
    return count;
}

/* With slack, which discards are worth making depends on the tile just drawn, so the node after a
 * draw is not shared. */
static void follow_slack_draws(Graph *graph, Aims aims, const Draw *draws, int count, float promise,
                               Node *node) {
    for (int i = 0; i < count; i++) {
        Node *next = build_after_draw(graph, aims, draws[i], promise);
        if (next) node->edges[node->edge_count++] = (Edge){next, draws[i].copies};
    }
}

static void follow_tight_draws(Graph *graph, Aims aims, Draw *draws, int count, const Fit *fits,
                               Node *node) {
    for (Draw *draw = draws; draw < draws + count; draw++) {
        draw->key = line_key_after_draw(&graph->line, draw->type, draw->red, fits[draw->type],
                                        node->level - 1);
        node_table_prefetch(&graph->table, draw->key);
    }
    for (const Draw *draw = draws; draw < draws + count; draw++) {
        Node *next = node_table_slot(&graph->table, draw->key)->node;
        if (!next) {
            if (!(next = build_after_draw(graph, aims, *draw, 0))) continue;
            node_table_add(&graph->table, draw->key, next, graph->budget);
        }
        node_prefetch(next);
        node->edges[node->edge_count++] = (Edge){next, draw->copies};
    }
}

/* A hand that will not change again has nothing to lose by riichi. */
static Node *build_final(Graph *graph, Aims aims) {
    Node *node = keep_node(graph, &(Node){.level = node_level(1, false)});
    if (!node) return NULL;
    find_wins(&graph->payoffs, &graph->line, aims, graph->payoffs.can_declare, node);
    tsr_value_final(&graph->turns, node);
    return node;
}

/* `fit` gathers the aims. NULL if the budget fails. */
static Node *build_waiting(Graph *graph, Aims aims, Fit fit) {
    if (aims.moves == 1) return build_final(graph, aims);
    Edge edges[MOST_EDGES];
    Node draft = {.level = node_level(aims.moves, false), .edges = edges};
    Fit fits[TESSERA_MJ_TYPES] = {0};
    Slack slack = gather_by_draw(aims, fits);
    TesseraMjTypes winning =
        slack.fit ? find_wins(&graph->payoffs, &graph->line, aims, false, &draft) : 0;
    if (draft.ready && graph->payoffs.can_declare) draft.declared = build_final(graph, aims);

    Draw draws[MOST_EDGES];
    int count = list_draws(&graph->line, fit & ALL_TYPES, winning, slack.fit, draws);
    if (slack.fit)
        follow_slack_draws(graph, aims, draws, count, slack.promise, &draft);
    else
        follow_tight_draws(graph, aims, draws, count, fits, &draft);
    Node *node = failed(graph) ? NULL : keep_node(graph, &draft);
    if (node) tsr_value_waiting(&graph->turns, node);
    return node;
}

bool tsr_graph_start(Graph *graph, const Question *question, const Targets *targets,
                     Budget *budget) {
    graph->targets = targets;
    graph->budget = budget;
    graph->selective = false;
    graph->table = (NodeTable){0};
    memset(graph->aims, 0, sizeof graph->aims);
    line_start(&graph->line, question);
    tsr_turns_start(&graph->turns, question);
    size_t likely_nodes = 8 * (targets->count < 4096 ? targets->count : 4096);
    return tsr_payoffs_start(&graph->payoffs, question, targets, budget) &&
           tsr_node_table_reserve(&graph->table, likely_nodes, budget);
}

static Node *build_first_discard(Graph *graph, Aims aims, const TesseraMjChoice *choice) {
    Line *line = &graph->line;
    const uint8_t *places = line->places[choice->discard];
    int top = places[line->counts[choice->discard] - 1];
    Fit fits[PLACES] = {0}, reds = line->now.reds;
    gather_by_discard(line, aims, fits);
    /* To discard a red five, the last of the red places turns plain. */
    for (int copy = line->counts[choice->discard]; choice->red && copy-- && line->now.reds == reds;)
        line->now.reds &= ~place_bit(places[copy]);
    Node *root = build_after_discard(graph, aims, top, fits[top]);
    line->now.reds = reds;
    return root;
}

Node *tsr_graph_root(Graph *graph, const TesseraMjChoice *choice, int moves) {
    Aims aims = {graph->targets->aims, graph->targets->count, moves};
    if (choice->discard != TESSERA_MJ_NONE) return build_first_discard(graph, aims, choice);
    Fit fit = 0;
    for (size_t i = 0; i < aims.count; i++)
        fit |= aims.aims[i].fit;
    return build_waiting(graph, aims, fit);
}
