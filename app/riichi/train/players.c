#include "riichi/train/players.h"

static float between(Random *random, float least, float most) {
    return least + (most - least) * (float)random_fraction(random);
}

/* Hurries to any wait, which leaves rivers that the usual tells misread. */
static Style novice_style(Random *random) {
    return (Style){.rashness = between(random, 0, 1),
                   .haste = between(random, 0.2F, 1),
                   .call_liking = between(random, -0.7F, 0.3F),
                   .riichi_liking = between(random, -2, 3),
                   .greed = between(random, 0, 0.5F),
                   .whim = between(random, 0, 0.3F),
                   .blur = between(random, 0.05F, 0.3F)};
}

/* People push, call, stay dama, chase big hands and shed dangerous tiles early more or less than
 * any one engine, and the opponent model should hold against them all. */
static Style odd_style(Random *random, float oddness) {
    return (Style){.rashness = oddness * between(random, -0.2F, 0.7F),
                   .haste = oddness * between(random, -0.03F, 0.25F),
                   .call_liking = oddness * between(random, -0.6F, 0.3F),
                   .riichi_liking = oddness * between(random, -2, 1),
                   .greed = oddness * between(random, -0.2F, 0.8F),
                   .caution = oddness * between(random, -0.03F, 0.15F),
                   .whim = oddness * between(random, 0, 0.15F),
                   .blur = oddness * between(random, 0.01F, 0.06F)};
}

static Ladder random_ladder(Random *random, bool sanma) {
    static const Ladder of_three[] = {{{135, 0, -135, -135}, 0},
                                      {{105, 0, -90, -90}, 0},
                                      {{175, 0, -205, -205}, 1},
                                      {{15, 0, -15, -15}, 1},
                                      {{2, -1, -1, -1}, 0}};
    if (sanma) return of_three[max_int((int)random_below(random, 8) - 3, 0)];
    static const Ladder others[] = {{{30, 10, -10, -30}, 0}, {{3, -1, -1, -1}, 0},
                                    {{75, 30, 0, -90}, 0},   {{125, 60, -5, -195}, 1},
                                    {{15, 5, -5, -15}, 1},   {{50, 10, -10, -30}, 1}};
    uint32_t pick = random_below(random, 2 * COUNT_OF(others));
    return pick < COUNT_OF(others) ? others[pick] : usual_ladder(NULL);
}

void players_start(Players *players, const Pool *pool, Random seeded, bool wild) {
    players->pool = pool;
    players->random = seeded;
    players->sound = true;
    Random *random = &players->random;
    for (Player *player = players->seats; player < players->seats + SEATS; player++) {
        bool past = pool->past_count && !random_below(random, wild ? 4 : 16);
        player->thinker = (Thinker){
            .network = past ? pool->past[random_below(random, pool->past_count)] : pool->network,
            .path = pool->path,
            .ladder = random_ladder(random, pool_is_sanma(pool)),
            .placement = &player->placement,
            .described = players->described};
        player->style = wild && !random_below(random, 6)
                            ? novice_style(random)
                            : odd_style(random, wild                      ? 1
                                                : random_below(random, 4) ? 0.05F
                                                                          : 0.4F);
        player->plain = pool->young || (wild && !random_below(random, 30));
        player->learns = !wild && !past;
        player->placement_key = 0;
    }
}

Thinker players_thinker(Players *players, const TesseraRiTable *table) {
    const TesseraRiState *state = &table->state;
    Player *player = &players->seats[table->seat];
    uint64_t key = tsr_ri_placement_key(state, table->seat);
    if (player->placement_key != key) {
        Forecaster *forecaster = &players->thought.forecaster;
        tsr_ri_forecaster_start(forecaster, player->thinker.network, player->thinker.path);
        tsr_ri_thinker_placement(&player->thinker, forecaster, state, table->seat,
                                 &player->placement);
    }
    player->placement_key = key;
    return player->thinker;
}

const Candidate *players_think(Players *players, const TesseraRiTable *table, bool narrow) {
    Thought *thought = &players->thought;
    Candidates *candidates = &thought->candidates;
    Player *player = &players->seats[table->seat];
    players_thinker(players, table);
    player->thinker.narrow = narrow;
    candidates->action_count = table->action_count;
    memcpy(candidates->actions, table->actions, sizeof table->actions);
    tsr_ri_think(&player->thinker, &table->state, table->seat, thought);
    players->sound &= thought->sound;
    return &candidates
                ->items[player->plain ? tsr_ri_plain_choice(&thought->situation.seen, candidates)
                                      : thought->best];
}

const Candidate *players_pick(Players *players, const Candidate *best) {
    const Thought *thought = &players->thought;
    const Candidates *candidates = &thought->candidates;
    const Player *player = &players->seats[thought->situation.seen.seat];
    Random *random = &players->random;
    bool explores = !random_below(random, players->pool->young ? 6 : 60);
    if (player->plain && !explores) return best;
    /* Styles never pass a win, so this is where the network learns what that leads to. */
    if (explores && candidates->actions[0].kind == TESSERA_RI_WIN && !random_below(random, 3))
        return &candidates->items[random_below(random, candidates->count)];
    Style style = player->style;
    if (explores) style.blur = 1.5F;
    return &candidates->items[tsr_ri_styled_choice(thought, &style, random)];
}
