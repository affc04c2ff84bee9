#include <math.h>

#include "base/exponential.h"
#include "riichi/engine/judge.h"
#include "riichi/legal.h"

#define SAY(field, value) inputs_add(inputs, JUDGE_ROW(field), (float)(value))

static void describe_progress(const Scene *scene, const Waiting *waiting, TesseraMjTypes held,
                              Inputs *inputs) {
    const Sight *sight = &scene->sight;
    int wall = sight->state->wall, depth = min_int(waiting->shanten, 4), dora = 0;
    int draws = (wall - waiting->lag + SEATS - 1) / SEATS, called = 0, shunned = 0;
    SAY(lag[waiting->lag], 1);
    SAY(draws[draws], 1);
    SAY(draws_by_shanten[depth][draws < 4 ? draws : min_int(2 + draws / 2, 9)], 1);
    SAY(last_draw, draws && (wall - waiting->lag) % SEATS == 1);
    SAY(shanten[waiting->open][min_int(waiting->shanten, 6)], 1);
    SAY(melds[waiting->hand.meld_count], 1);
    SAY(riichi[waiting->declares], waiting->riichi);
    SAY(quad, waiting->quad);
    SAY(passed_win, waiting->passed_win);
    TesseraMjTypes runs = run_makers(held);
    for (TesseraMjTypes useful = waiting->useful; useful;) {
        int type = pop_bit(&useful), copies = sight->unseen[type];
        shunned += copies * scene->shunned[type];
        called +=
            copies * (waiting->hand.concealed.counts[type] == 2 ? 5 : 2 * (int)(runs >> type & 1));
        dora +=
            copies * sight->dora[type] + (type_is_five(type) && sight->red_unseen[type_suit(type)]);
    }
    float share = (float)waiting->useful_copies / (float)(8 + 12 * depth);
    SAY(useful[depth], share);
    SAY(useful_shunned[depth], (float)shunned / (float)(12 + 16 * depth));
    SAY(useful_root[depth], sqrtf(share));
    SAY(useful_types[depth], (float)count_bits(waiting->useful) / (float)(3 + 4 * depth));
    SAY(callable[waiting->open][min_int(depth, 3)], called / 40.0F);
    SAY(dora_useful, dora * 0.25F);
    if (depth)
        SAY(furiten_useful, unseen_copies(sight, waiting->useful & waiting->discarded) / 8.0F);
}

/* A discard that passes may still be called, and tells that some hands are not ready. */
static void describe_let_go(const Scene *scene, int type, Inputs *inputs) {
    const Sight *sight = &scene->sight;
    const Threat *threats = scene->threats.of;
    int kind = 0; /* an honour is a value honour if it is one to any opponent */
    for (int i = 0; i < OPPONENTS; i++)
        kind = max_int(kind, tile_class(sight->state, threats[i].seat, type));
    SAY(let_go[kind][sight->unseen[type]], 1);
    SAY(let_go_dora[sight->unseen[type] >= 2], sight->dora[type]);
    SAY(let_go_wanted, 4 * (threats[0].hit[type] + threats[1].hit[type] + threats[2].hit[type]));
    SAY(let_go_danger, 8 * scene->threats.danger[type]);
}

/* How likely others are to let a wait go. */
static void describe_waits(const Scene *scene, const Waiting *waiting, Inputs *inputs) {
    const Sight *sight = &scene->sight;
    float safe = 0;
    for (TesseraMjTypes waits = waiting->useful; waits;) {
        int type = pop_bit(&waits), copies = sight->unseen[type], cover = 0;
        int kind = min_int(tile_class(sight->state, sight->seat, type), GUEST_HONOUR);
        if (kind == GUEST_HONOUR) {
            cover = min_int(sight->state->visible.counts[type], 2);
        } else {
            int inner = type_inward(type, 3), outer = type_inward(type, -3);
            cover = (int)(waiting->discarded >> inner & 1);
            cover += outer == TESSERA_MJ_NONE ? cover : (int)(waiting->discarded >> outer & 1);
        }
        SAY(wait_class[kind][cover], copies * 0.25F);
        for (int i = 0; i < OPPONENTS; i++) {
            const Threat *threat = &scene->threats.of[i];
            if (safe_types(&sight->state->players[threat->seat]) >> type & 1)
                safe += threat->ready * (float)copies;
        }
    }
    SAY(wait_safe, safe * 0.25F);
    SAY(furiten, (waiting->useful & waiting->discarded) != 0);
}

static void describe_outlook(const Scene *scene, const Waiting *waiting, const Outlook *outlook,
                             Inputs *inputs) {
    int open = waiting->open, stance = stance_of(open, waiting->riichi), nearest = 3;
    for (int i = 0; i < OUTLOOK_FIGURES; i++) {
        if (waiting->shanten == 0) SAY(ready[stance][i], outlook->figures[i]);
        if (waiting->shanten == 1) SAY(one_away[open][i], outlook->figures[i]);
        if (waiting->shanten == 2 && i < 3) SAY(two_away[open][i], outlook->figures[i]);
    }
    SAY(dora[open][min_int(outlook->dora, 5)], 1);
    if (waiting->shanten == 0) {
        SAY(wait_copies[stance][min_int(outlook->winning_copies, 9)], 1);
        describe_waits(scene, waiting, inputs);
    }
    if (waiting->riichi) return;
    for (int route = 0; route < ROUTES; route++) {
        int detour = max_int(outlook->distance[route] - waiting->shanten, 0);
        if (detour < 5) SAY(route[open][route][detour], 1);
        if (route <= ROUTE_VALUE_HONOUR) nearest = min_int(nearest, detour);
    }
    SAY(nearest_yaku[open][min_int(waiting->shanten, 3)][nearest], 1);
    SAY(value_han[open][min_int(outlook->value_han, 3)], 1);
    SAY(value_pairs[open][min_int(outlook->value_pairs, 2)], 1);
}

typedef struct {
    int pairs, triplets, dora_near;
    int lacking[3][2]; /* copies in sight of what lone tiles, pairs and longer shapes want */
} ShapeSums;

/* Gives how well the tile is joined to others, from 0 for alone to 3 for a triplet or a run. */
static int describe_number(const Sight *sight, const uint8_t *counts, int type, ShapeSums *sums,
                           Inputs *inputs) {
    int near[5] = {0}, gone[2] = {0};
    for (int steps = -2; steps <= 2; steps++) {
        int other = type_inward(type, steps);
        if (other == TESSERA_MJ_NONE) continue;
        near[steps + 2] = counts[other];
        gone[steps != 0] += sight->state->visible.counts[other];
        if (!counts[other]) sums->dora_near += sight->dora[other] * (steps * steps == 1 ? 2 : 1);
    }
    int kind = tile_class(sight->state, sight->seat, type), copies = min_int(near[2], 3);
    SAY(shape[kind][copies - 1][near[0] > 0][min_int(near[1], 2)][min_int(near[3], 2)][near[4] > 0],
        1);
    bool joined = near[0] | near[1] | near[3] | near[4];
    bool in_run = (near[1] && (near[0] || near[3])) || (near[3] && near[4]);
    if (copies < 3 && !in_run) {
        int group = copies == 2 ? 1 : joined ? 2 : 0;
        sums->lacking[group][0] += gone[0];
        sums->lacking[group][1] += gone[1];
    }
    return copies == 3 || in_run ? 3 : near[1] || near[3] ? 2 : joined;
}

static void describe_shapes(const Sight *sight, const Waiting *waiting, TesseraMjTypes held,
                            Inputs *inputs) {
    const TesseraMjTiles *tiles = &waiting->hand.concealed;
    ShapeSums sums = {0};
    while (held) {
        int type = pop_bit(&held), copies = min_int(tiles->counts[type], 3), joined = 0;
        int dora = sight->dora[type] + (type_is_five(type) && tiles->reds[type_suit(type)]);
        if (type_is_honour(type)) {
            int value = dora ? 3 : min_int(honour_han(sight->state, sight->seat, type), 2);
            SAY(honour[value][copies - 1][min_int(sight->unseen[type], 3)], 1);
        } else {
            joined = describe_number(sight, tiles->counts, type, &sums, inputs);
        }
        SAY(dora_tile[copies - 1][joined], dora);
        sums.pairs += copies == 2;
        sums.triplets += copies == 3;
    }
    SAY(pairs[sums.pairs], 1);
    SAY(triplets[sums.triplets], 1);
    SAY(dora_near, sums.dora_near * 0.25F);
    for (int group = 0; group < 3; group++) {
        SAY(shape_unseen[group][0], sums.lacking[group][0] * 0.25F);
        SAY(shape_unseen[group][1], sums.lacking[group][1] * 0.125F);
    }
}

/* What is left to fold with, and what must still be let go in order to win. */
static void describe_safety(const Scene *scene, const Waiting *waiting, TesseraMjTypes held,
                            TesseraMjTypes idle, Inputs *inputs) {
    const Threats *threats = &scene->threats;
    float safest[4] = {0.2F, 0.2F, 0.2F, 0.2F}, total = 0, idle_total = 0, idle_most = 0,
          idle_least = 0.2F;
    int safe[OPPONENTS] = {0}, spare = 0, tiles = 0;
    while (held) {
        int type = pop_bit(&held), copies = waiting->hand.concealed.counts[type];
        float danger = threats->danger[type], hits = 0;
        for (int copy = 0; copy < copies; copy++)
            for (int i = 3; i >= 0 && danger < safest[i]; i--) {
                if (i < 3) safest[i + 1] = safest[i];
                safest[i] = danger;
            }
        for (int place = 0; place < OPPONENTS; place++) {
            float hit = threats->of[scene->order[place]].hit[type];
            safe[place] += hit < 0.012F ? copies : 0;
            hits += hit;
        }
        spare += hits < 0.04F ? copies : 0;
        total += danger * (float)copies;
        tiles += copies;
        if (!(idle >> type & 1)) continue;
        idle_total += danger;
        idle_most = danger > idle_most ? danger : idle_most;
        idle_least = danger < idle_least ? danger : idle_least;
    }
    for (int i = 0; i < 4; i++)
        SAY(safest[i], i < tiles ? 12 * safest[i] : 0);
    SAY(mean_danger, 12 * total / (float)tiles);
    SAY(idle_danger[0], idle ? 12 * idle_total / (float)count_bits(idle) : 0);
    SAY(idle_danger[1], 8 * idle_most);
    SAY(idle_danger[2], idle ? 12 * idle_least : 0);
    for (int place = 0; place < OPPONENTS; place++)
        SAY(safe_tiles[place][min_int(safe[place], 4)], 1);
    SAY(spare_safe[min_int(spare, 3)], 1);
}

static float describe_ways(const Scene *scene, const Waiting *waiting, Inputs *inputs) {
    Ways ways = tsr_ri_count_ways(&scene->sight, &scene->ways, &waiting->hand);
    int open = waiting->open, depth = min_int(waiting->shanten, 4);
    float total = ways.all + ways.seven_pairs + 1e-12F, promise = tsr_ri_promise(&ways, open);
    float usual = -1 - 0.7F * (float)depth;
    SAY(ways[open][depth], logarithm(total) - usual);
    SAY(promise[open][depth], 0.7F * (promise - usual - 1));
    SAY(ways_dora[open], logarithm((ways.by_dora + 1e-12F) / (ways.all + 1e-12F)));
    const float parts[WAYS_SHARES] = {ways.simple, ways.runs, ways.value_honour, ways.half_flush,
                                      ways.seven_pairs};
    for (int i = 0; i < WAYS_SHARES; i++) {
        float share = parts[i] > 1e-3F * total ? parts[i] / total : 0;
        SAY(ways_share[open][i][0], share);
        SAY(ways_share[open][i][1], sqrtf(share));
    }
    return promise;
}

float tsr_ri_describe_waiting(const Scene *scene, const Waiting *waiting, Inputs *inputs) {
    TesseraMjTypes held = tessera_mj_tiles_types(&waiting->hand.concealed);
    Outlook outlook;
    tsr_ri_look_ahead(&scene->sight, waiting, &outlook);
    describe_progress(scene, waiting, held, inputs);
    describe_outlook(scene, waiting, &outlook, inputs);
    if (waiting->let_go != TESSERA_MJ_NONE) describe_let_go(scene, waiting->let_go, inputs);
    if (waiting->riichi) return 0;
    describe_shapes(&scene->sight, waiting, held, inputs);
    describe_safety(scene, waiting, held, outlook.idle, inputs);
    return describe_ways(scene, waiting, inputs);
}
