#include "riichi/engine/think.h"

#include <math.h>
#include <string.h>

#include "base/exponential.h"
#include "riichi/settle.h"

/* A win is passed only for a gain beyond the judge's error: this share of the placement points. */
static const float PASSING_MARGIN = 0.02F;
/* In thousands of points for a sure win, and the lead in promise that earns half of it. Both are
 * set so that a network's choices seem best to one that was trained apart. */
static const float JUDGE_ERROR = 0.2F, CLEAR_PROMISE = 0.15F;

/* Averages over the ura dora, and gives whether the win surely ends the game. */
static bool value_win(const Sight *sight, Plan *plan) {
    const TesseraRiState *state = sight->state;
    bool riichi = state->players[sight->seat].riichi, ends_game = true;
    float unseen = (float)unseen_copies(sight, ALL_TYPES);
    for (int type = 0; type < (riichi ? TESSERA_MJ_TYPES : 1); type++) {
        float chance = riichi ? (float)sight->unseen[type] / unseen : 1;
        if (chance == 0) continue;
        TesseraRiResult result = {.ura_count = state->indicator_count};
        for (int i = 0; i < TESSERA_RI_MOST_INDICATORS; i++)
            result.ura[i] = (type + 7 * i) % TESSERA_MJ_TYPES;
        TesseraMjScore score;
        tsr_ri_score(state, sight->seat, &result, &score);
        tsr_ri_pay_win(state, sight->seat, &score, &result);
        Standing standing = tsr_ri_standing(state);
        for (int seat = 0; seat < SEATS; seat++)
            standing.scores[seat] += result.deltas[seat];
        standing.dealer_stays = sight->seat == dealer_of(state);
        ends_game &= tsr_ri_game_ends(&state->rules, &standing);
        plan->places += chance * tsr_ri_places_after(&state->rules, &standing, sight->seat);
        plan->win_points += chance * (float)score.points;
        spread_over_sizes(win_sizes, WIN_SIZES,
                          (float)score.points / dealer_factor(state, sight->seat), chance,
                          plan->prospect.chances + OWN_WIN);
    }
    return ends_game;
}

static void value_abandoning(const Sight *sight, Plan *plan) {
    Standing standing = tsr_ri_standing(sight->state);
    standing.dealer_stays = standing.abortive = true;
    plan->places = tsr_ri_places_after(&sight->state->rules, &standing, sight->seat);
    plan->prospect.chances[OTHER_DEALS_IN] = 1;
}

static void judge_waiting(const Evaluator *judge, const Scene *scene, Plan *plan, Inputs *inputs) {
    inputs->count = 0;
    plan->promise = tsr_ri_describe_waiting(scene, &plan->waiting, inputs);
    float *chances = plan->prospect.chances;
    tsr_ri_evaluate(judge, inputs, PROSPECT_FIGURES, chances);
    tsr_ri_softmax(chances, OUTCOMES);
    bool may_declare = !plan->waiting.open && !plan->waiting.riichi;
    chances[STICK_LOST] = may_declare ? logistic(chances[STICK_LOST]) : 0;
    plan->win_points = sum_sizes(win_sizes, chances + OWN_WIN, WIN_SIZES) *
                       dealer_factor(scene->sight.state, scene->sight.seat);
}

static void add_risk(const Scene *scene, const Stakes *stakes, Plan *plan) {
    int type = tile_type(plan->discard);
    Places if_passed = plan->places, if_hit = {0};
    float passes = 1;
    for (int i = 0; i < OPPONENTS; i++) {
        const Threat *threat = &scene->threats.of[i];
        float hit = passes * threat->ready * threat->hit[type];
        for (int size = 0; size < LOSS_SIZES; size++) {
            float chance = hit * threat->hit_sizes[type][size];
            plan->deal_in[size] += chance;
            plan->deal_in_points +=
                chance * loss_sizes[size] * dealer_factor(scene->sight.state, threat->seat);
            if_hit += chance * stakes->deal_in[i][size];
        }
        passes -= hit;
    }
    plan->places = passes * if_passed + if_hit;
    plan->win_points *= passes;
    plan->risk = places_value(if_passed - plan->places, scene->points);
}

static void clear_figures(Plan *plan) {
    memset(&plan->prospect, 0, sizeof *plan - offsetof(Plan, prospect));
}

/* The win is the first plan. Only at the game's end can passing it be right often enough to trust
 * the judge, whose errors would otherwise decide. */
static void favour_win(Thought *thought, bool ends_game) {
    Plans *plans = &thought->plans;
    const Plan *win = &plans->items[0];
    Places points = thought->scene.points;
    float margin = PASSING_MARGIN * (points[0] - points[SEATS - 1]);
    for (Plan *plan = plans->items + 1; plan < plans->items + plans->count; plan++)
        if (plan->value > win->value && (!ends_game || plan->value < win->value + margin))
            plan->value = win->value;
}

static int best_plan(const Plans *plans) {
    int best = 0;
    for (int i = 1; i < plans->count; i++)
        if (plans->items[i].value > plans->items[best].value) best = i;
    return best;
}

/* The judge's error grows with the chance to win, and is often more than lies between two discards.
 * A hand's promise has no such noise, so it may move a value by about that error. */
static void lean_to_promise(const Scene *scene, Plans *plans) {
    const Plan best = plans->items[best_plan(plans)];
    if (best.discard == TESSERA_RI_HIDDEN || best.waiting.riichi) return;
    float error =
        JUDGE_ERROR * scene->unit * sum_chances(best.prospect.chances + OWN_WIN, WIN_SIZES);
    for (Plan *plan = plans->items; plan < plans->items + plans->count; plan++) {
        if (plan->discard == TESSERA_RI_HIDDEN || plan->waiting.riichi) continue;
        float ahead = plan->promise - best.promise;
        plan->value += error * ahead / (fabsf(ahead) + CLEAR_PROMISE);
    }
}

static void value_plans(const Thinker *thinker, const Stakes *stakes, Thought *thought) {
    const Scene *scene = &thought->scene;
    Plans *plans = &thought->plans;
    Evaluator judge;
    tsr_ri_evaluator_start(&judge, thinker->network, thinker->path, &tsr_ri_judge_shape,
                           &thought->scene_inputs);
    Payoffs with_stick;
    bool stick_weighed = false, ends_game = false;
    for (Plan *plan = plans->items; plan < plans->items + plans->count; plan++) {
        clear_figures(plan);
        if (plans->actions[plan->action].kind == TESSERA_RI_WIN) {
            ends_game = value_win(&scene->sight, plan);
        } else if (plan->ends_hand) {
            value_abandoning(&scene->sight, plan);
        } else {
            if (plan->waiting.declares && !stick_weighed) {
                Stakes declared;
                tsr_ri_find_stakes(scene->sight.state, scene->sight.seat, true, &declared);
                tsr_ri_weigh_stakes(&scene->sight, &declared, &scene->threats, &with_stick);
                stick_weighed = true;
            }
            Inputs inputs;
            judge_waiting(&judge, scene, plan,
                          thinker->described ? &thinker->described[plan - plans->items] : &inputs);
            plan->places = prospect_places(&plan->prospect,
                                           plan->waiting.declares ? &with_stick : &scene->payoffs);
            if (plan->discard != TESSERA_RI_HIDDEN) add_risk(scene, stakes, plan);
        }
        plan->value = places_value(plan->places, scene->points);
    }
    lean_to_promise(scene, plans);
    if (plans->actions[0].kind == TESSERA_RI_WIN) favour_win(thought, ends_game);
}

void tsr_ri_think(const Thinker *thinker, const TesseraRiState *state, int seat, Thought *thought) {
    Scene *scene = &thought->scene;
    Plans *plans = &thought->plans;
    scene->sight = sight_of(state, seat);
    scene->points = thinker->points;

    /* 1. Read the opponents. */
    TesseraMjTypes types =
        thinker->every_danger ? ALL_TYPES : held_types(state->players[seat].held);
    tsr_ri_read_opponents(&scene->sight, thinker->network, thinker->path, types, &scene->threats);

    /* 2. Work out what each ending of the hand is worth. */
    Stakes found;
    const Stakes *stakes = thinker->stakes ? thinker->stakes : &found;
    if (!thinker->stakes) tsr_ri_find_stakes(state, seat, false, &found);
    tsr_ri_weigh_stakes(&scene->sight, stakes, &scene->threats, &scene->payoffs);
    thought->scene_inputs.count = 0;
    tsr_ri_describe_scene(scene, &thought->scene_inputs);

    /* 3. Judge the hand that each plan leaves, and charge its discard's risk. */
    tsr_ri_list_plans(&scene->sight, plans);
    if (thinker->narrow) tsr_ri_narrow_plans(&scene->threats, plans);
    value_plans(thinker, stakes, thought);
    thought->best = best_plan(plans);
}

Prospect tsr_ri_prospect_before(const Plan *plan, const Prospect *after) {
    Prospect before = *after;
    if (!plan->ends_hand && plan->waiting.declares)
        before.chances[STICK_LOST] = 1 - sum_chances(after->chances + OWN_WIN, WIN_SIZES);
    float passes = 1 - sum_chances(plan->deal_in, LOSS_SIZES);
    for (int i = 0; i < PROSPECT_FIGURES; i++)
        before.chances[i] *= passes;
    for (int size = 0; size < LOSS_SIZES; size++)
        before.chances[DEAL_IN + size] += plan->deal_in[size];
    return before;
}

int tsr_ri_styled_plan(const Thought *thought, Style style, Random *random) {
    const Plans *plans = &thought->plans;
    if (plans->actions[0].kind == TESSERA_RI_WIN || plans->items[thought->best].ends_hand)
        return thought->best;
    int chosen = thought->best;
    float most = -INFINITY;
    for (int i = 0; i < plans->count; i++) {
        const Plan *plan = &plans->items[i];
        if (plan->ends_hand) continue;
        float liking = style.blur * (float)(2 * random_fraction(random) - 1) -
                       style.haste * (float)plan->waiting.shanten +
                       style.riichi_liking * plan->waiting.declares +
                       style.call_liking * kind_is_call(plans->actions[plan->action].kind);
        float value = plan->value + style.rashness * plan->risk + liking * thought->scene.unit;
        if (value > most) chosen = i, most = value;
    }
    return chosen;
}
