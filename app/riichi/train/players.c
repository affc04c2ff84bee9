#include "riichi/train/players.h"

#include <math.h>
#include <string.h>

static float random_between(Random *random, float least, float most) {
    return least + (most - least) * (float)random_fraction(random);
}

/* Hurries to any wait, which leaves rivers that the usual tells misread. */
static Style novice_style(Random *random) {
    return (Style){.rashness = random_between(random, 0, 1),
                   .haste = random_between(random, 0.2F, 1),
                   .call_liking = random_between(random, -0.7F, 0.3F),
                   .riichi_liking = random_between(random, 0, 3),
                   .blur = random_between(random, 0.15F, 0.5F)};
}

/* People fold, call and stay quiet more or less than any one engine, and the reader should hold
 * against them all. */
static Style random_style(Random *random) {
    if (!random_below(random, 10)) return novice_style(random);
    float oddness = random_below(random, 2) ? 0.1F : 1;
    return (Style){.rashness = oddness * random_between(random, -0.3F, 0.7F),
                   .haste = oddness * random_between(random, -0.05F, 0.3F),
                   .call_liking = oddness * random_between(random, -0.7F, 0.2F),
                   .riichi_liking = oddness * random_between(random, -1.5F, 1.5F),
                   .blur = oddness * random_between(random, 0.02F, 0.15F)};
}

static Places random_points(Random *random) {
    static const Places others[] = {{30, 10, -10, -30}, {50, 10, -10, -30}, {3, -1, -1, -1}};
    uint32_t pick = random_below(random, 2 * COUNT_OF(others));
    return pick < COUNT_OF(others) ? others[pick] : USUAL_PLACEMENT_POINTS;
}

void players_start(Players *players, const TesseraRiNetwork *network, TesseraPath path,
                   Random random, bool young) {
    *players = (Players){.random = random, .young = young};
    for (StyledPlayer *player = players->seats; player < players->seats + SEATS; player++) {
        player->thinker = (Thinker){.network = network,
                                    .path = path,
                                    .points = random_points(&players->random),
                                    .narrow = true,
                                    .stakes = &player->stakes,
                                    .described = players->described};
        player->style = random_style(&players->random);
    }
}

const Plan *players_think(Players *players, const TesseraRiTable *table, Thought *thought) {
    const TesseraRiState *state = &table->state;
    StyledPlayer *player = &players->seats[table->seat];
    uint32_t key = table->hands_dealt;
    for (int seat = 0; seat < SEATS; seat++)
        key = 2 * key +
              (state->players[seat].riichi && !(state->riichi_pending && seat == table->seat));
    if (player->stakes_key != key) tsr_ri_find_stakes(state, table->seat, false, &player->stakes);
    player->stakes_key = key;
    Plans *plans = &thought->plans;
    plans->action_count = table->action_count;
    memcpy(plans->actions, table->actions, sizeof table->actions);
    tsr_ri_think(&player->thinker, state, table->seat, thought);
    return &plans->items[players->young ? tsr_ri_plain_plan(&thought->scene.sight, plans)
                                        : thought->best];
}

const Plan *players_pick(Players *players, const Thought *thought, const Plan *best) {
    const Plans *plans = &thought->plans;
    Random *random = &players->random;
    bool explores = !random_below(random, players->young ? 6 : 50);
    if (players->young && !explores) return best;
    /* Styles never pass a win, so this is where the judge learns what that leads to. */
    if (explores && plans->actions[0].kind == TESSERA_RI_WIN && !random_below(random, 3))
        return &plans->items[random_below(random, plans->count)];
    Style style = players->seats[thought->scene.sight.seat].style;
    if (explores) style.blur = 1.5F;
    return &plans->items[tsr_ri_styled_plan(thought, style, random)];
}

static bool is_plain_discard(const Plans *plans, const Plan *plan) {
    return plans->actions[plan->action].kind == TESSERA_RI_DISCARD;
}

const Plan *players_pick_rival(Players *players, const Thought *thought, const Plan *taken) {
    const Plans *plans = &thought->plans;
    if (taken->ends_hand) return NULL;
    /* Mostly a close one, but one that is wrongly despised must get its turn too. */
    float unit = thought->scene.unit, blur = unit * (random_below(&players->random, 4) ? 0.4F : 4);
    float most = -INFINITY;
    const Plan *rival = NULL;
    for (const Plan *plan = plans->items; plan < plans->items + plans->count; plan++) {
        if (plan == taken || plan->ends_hand) continue;
        float value = plan->value + random_between(&players->random, 0, blur);
        if (value > most) rival = plan, most = value;
    }
    /* A call changes every later turn, which makes it too dear to try where it is plainly bad. */
    bool dear = rival && !is_plain_discard(plans, rival) && !rival->waiting.declares;
    return dear && rival->value < taken->value - 2 * blur ? NULL : rival;
}
