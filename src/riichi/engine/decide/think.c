#include "riichi/engine/decide/think.h"

#include <math.h>

#include "base/exponential.h"
#include "riichi/settle.h"

/* A win is passed only for a gain beyond the network's error: this share of the ladder's span. */
static const float PASSING_MARGIN = 0.02F;
/* The lead in promise that earns half of the network's WAYS_LEAN. */
static const float CLEAR_PROMISE = 0.15F;

/* The table. */

void tsr_ri_thinker_placement(const Thinker *thinker, const Forecaster *forecaster,
                              const TesseraRiState *state, int seat, PlacementValues *values) {
    bool wins = tsr_ri_has_group(thinker->network, VALUE_MODEL, &tsr_ri_solo_values_group);
    tsr_ri_find_placement_values(forecaster, state, seat, false, wins ? &thinker->ladder : NULL,
                                 values);
}

static void find_unit(Situation *situation) {
    const Forecast *after = situation->payoffs.after;
    Forecast swing = after[OWN_WIN + 4];
    forecast_add(&swing, 1, after[OWN_WIN + 6]);
    forecast_add(&swing, -1, after[DEAL_IN + 2]);
    forecast_add(&swing, -1, after[DEAL_IN + 3]);
    float value = ladder_value(&situation->ladder, swing);
    situation->unit = (value > 0 ? value / 50 : 0) + 1e-4F * ladder_span(&situation->ladder);
    situation->idle = ladder_value(&situation->ladder, after[OTHER_DEALS_IN]);
}

static void count_shunned(Situation *situation) {
    memset(situation->shunned, 0, sizeof situation->shunned);
    for (int i = 0; i < OPPONENTS; i++) {
        TesseraMjTypes thrown =
            situation->seen.state->players[situation->threats.of[i].seat].discarded;
        for (thrown |= beside_types(thrown); thrown;)
            situation->shunned[pop_bit(&thrown)]++;
    }
}

void tsr_ri_read_table(const Thinker *thinker, const TesseraRiState *state, int seat,
                       Thought *thought) {
    const TesseraRiNetwork *network = thinker->network;
    Situation *situation = &thought->situation;
    Observation *seen = &situation->seen;
    *seen = observe(state, seat);
    thought->thinker = thinker;
    thought->nodes = 0;
    thought->stick_weighed = thought->scores.started = false;

    /* 1. Read the opponents. */
    TesseraMjTypes types =
        thinker->every_danger ? ALL_TYPES : held_types(state->players[seat].held);
    thought->sound = tsr_ri_read_wall(seen, network, thinker->path);
    thought->sound &= tsr_ri_read_opponents(seen, network, thinker->path, &thought->opponents,
                                            &situation->threats);
    thought->sound &= tsr_ri_read_danger(seen, &thought->opponents, types, &situation->threats);
    count_shunned(situation);

    /* 2. Work out what each ending of the hand is worth. */
    tsr_ri_forecaster_start(&thought->forecaster, network, thinker->path);
    thought->placement = thinker->placement ? thinker->placement : &thought->found_placement;
    if (!thinker->placement)
        tsr_ri_thinker_placement(thinker, &thought->forecaster, state, seat,
                                 &thought->found_placement);
    situation->ladder = thinker->ladder;
    situation->wins = &thought->placement->wins;
    tsr_ri_find_payoffs(state, thought->placement, &situation->threats, &situation->payoffs);
    find_unit(situation);

    /* 3. Get ready for the hands. */
    Subject subject = {.seen = seen, .situation = situation};
    tsr_ri_describe_shared(network, VALUE_MODEL, &subject, &thought->shared);
    thought->sound &= !thought->shared.refused;
    thought->opinions = 1 + (thinker->second_opinion && network_has(network, SECOND_VALUE_MODEL) &&
                             network->shape.plan.settings[SECOND_OPINION]);
    for (int i = 0; i < thought->opinions; i++)
        tsr_ri_evaluator_start(&thought->values[i], network, i ? SECOND_VALUE_MODEL : VALUE_MODEL,
                               thinker->path, &thought->shared);
    if (network_has(network, RON_MODEL)) {
        Inputs shared;
        tsr_ri_describe_shared(network, RON_MODEL, &subject, &shared);
        tsr_ri_evaluator_start(&thought->rons, network, RON_MODEL, thinker->path, &shared);
        thought->sound &= !shared.refused;
    }
    TesseraMjHand hand = tessera_ri_state_hand(state, seat);
    bool every_lane = tsr_ri_has_group(network, VALUE_MODEL, &tsr_ri_yaku_ways_group);
    tsr_ri_ways_start(&thought->ways, &hand, every_lane ? WAYS_LANES : FIRST_WAYS_LANES,
                      thinker->path);
}

/* Candidates that end the hand. */

bool tsr_ri_value_win(const Forecaster *forecaster, const Observation *seen, Candidate *candidate) {
    const TesseraRiState *state = seen->state;
    bool riichi = state->players[seen->seat].riichi, ends_game = true;
    int last_points = 0;
    Forecast forecast = {0};
    for (int type = 0; type < (riichi ? TESSERA_MJ_TYPES : 1); type++) {
        float chance = riichi ? (float)seen->unseen[type] / (float)seen->unseen_tiles : 1;
        if (chance == 0) continue;
        TesseraRiResult result = {.ura_count = state->indicator_count};
        for (int i = 0; i < TESSERA_RI_MOST_INDICATORS; i++)
            result.ura[i] = (type + 7 * i) % TESSERA_MJ_TYPES;
        TesseraMjScore score;
        tsr_ri_score(state, seen->seat, &result, &score);
        if (score.points != last_points) {
            tsr_ri_pay_win(state, seen->seat, &score, &result);
            Standing standing = tsr_ri_standing(state);
            for (int seat = 0; seat < SEATS; seat++)
                standing.scores[seat] += result.deltas[seat];
            standing.sticks = 0;
            standing.dealer_stays =
                seen->seat == dealer_of(state) && stays_after_own_win(&state->rules);
            ends_game &= tsr_ri_game_ends(&state->rules, &standing);
            forecast = tsr_ri_forecast_after(forecaster, &state->rules, standing, seen->seat);
            last_points = score.points;
        }
        forecast_add(&candidate->forecast, chance, forecast);
        candidate->win_points += chance * (float)score.points;
        spread_over_sizes(win_sizes, WIN_SIZES,
                          (float)score.points / dealer_factor(state, seen->seat), chance,
                          candidate->passed.prospect.chances + OWN_WIN);
    }
    return ends_game;
}

static void value_abandoning(const Thought *thought, Candidate *candidate) {
    const Observation *seen = &thought->situation.seen;
    Standing standing = tsr_ri_standing(seen->state);
    standing.dealer_stays = standing.abortive = true;
    candidate->forecast =
        tsr_ri_forecast_after(&thought->forecaster, &seen->state->rules, standing, seen->seat);
    candidate->passed.prospect.chances[OTHER_DEALS_IN] = 1;
}

/* Candidates that leave a hand. */

float tsr_ri_discard_chance(Thought *thought, const Afterstate *after, int type) {
    const Situation *situation = &thought->situation;
    const TesseraRiNetwork *network = thought->thinker->network;
    if (!network_has(network, RON_MODEL) || !situation->seen.unseen[type]) return 0;
    Subject subject = {
        .seen = &situation->seen, .type = type, .situation = situation, .after = after};
    Inputs inputs;
    Outputs outputs;
    tsr_ri_describe_each(network, RON_MODEL, &subject, &inputs);
    tsr_ri_evaluate(&thought->rons, &inputs, 1, &outputs);
    thought->sound &= !inputs.refused;
    return unseen_share(&situation->seen, type) * exponential(outputs[0]);
}

static void describe_candidate(Thought *thought, Candidate *candidate, Inputs *inputs) {
    const Situation *situation = &thought->situation;
    const Afterstate *after = &candidate->after;
    Outlook outlook;
    Ways ways;
    Subject subject = {
        .seen = &situation->seen, .situation = situation, .after = after, .outlook = &outlook};
    tsr_ri_find_outlook(situation, after, &thought->scores, &outlook);
    if (!after->riichi) {
        tsr_ri_count_ways(&situation->seen, &thought->ways, &after->hand, &ways);
        subject.ways = &ways;
        candidate->promise = ways.promise;
    }
    if (!after->shanten && !outlook.waits.furiten && !after->passed_win)
        candidate->ron_types = after->riichi ? after->useful : outlook.waits.yaku_types;
    for (TesseraMjTypes types = candidate->ron_types; types;)
        subject.ron_chance += tsr_ri_discard_chance(thought, after, pop_bit(&types));
    tsr_ri_describe_each(thought->thinker->network, VALUE_MODEL, &subject, inputs);
    thought->sound &= !inputs->refused;
}

static void add_risk(const Thought *thought, Candidate *candidate) {
    const Situation *situation = &thought->situation;
    int type = candidate->after.discard;
    Forecast if_passed = candidate->forecast, if_hit = {0};
    float passes = 1;
    for (int i = 0; i < OPPONENTS; i++) {
        const Threat *threat = &situation->threats.of[i];
        float hit = passes * threat->tenpai * threat->hit[type];
        float yakuman = hit * threat->hit_yakuman[type];
        float factor = dealer_factor(situation->seen.state, threat->seat);
        for (int size = 0; size < LOSS_SIZES; size++) {
            float chance = (hit - yakuman) * threat->hit_sizes[type][size];
            candidate->deal_in[size] += chance;
            candidate->deal_in_points += chance * loss_sizes[size] * factor;
            forecast_add(&if_hit, chance, thought->placement->deal_in[i][size]);
        }
        candidate->deal_in[LOSS_SIZES - 1] += yakuman;
        candidate->deal_in_points += yakuman * YAKUMAN_SIZE * factor;
        forecast_add(&if_hit, yakuman, thought->placement->yakuman_deal_in[i]);
        passes -= hit;
    }
    candidate->forecast = if_hit;
    forecast_add(&candidate->forecast, passes, if_passed);
    candidate->win_points *= passes;
    candidate->value =
        ladder_value(&situation->ladder, candidate->forecast) + passes * candidate->rest;
    forecast_add(&if_passed, -1, candidate->forecast);
    candidate->risk = ladder_value(&situation->ladder, if_passed) + (1 - passes) * candidate->rest;
}

static void weigh_stick(Thought *thought) {
    const Observation *seen = &thought->situation.seen;
    PlacementValues declared;
    tsr_ri_find_placement_values(&thought->forecaster, seen->state, seen->seat, true, NULL,
                                 &declared);
    tsr_ri_find_payoffs(seen->state, &declared, &thought->situation.threats, &thought->with_stick);
    thought->stick_weighed = true;
}

/* Takes in one network's outputs, as a `share` of the candidate's figures. */
static void take_opinion(Thought *thought, Candidate *candidate, Outputs outputs, float share) {
    const Situation *situation = &thought->situation;
    const Afterstate *after = &candidate->after;
    float *chances = candidate->passed.prospect.chances, earlier = candidate->value;
    softmax(outputs, OUTCOMES);
    outputs[STICK_LOST] = after->open || after->riichi ? 0 : logistic(outputs[STICK_LOST]);
    for (int i = 0; i < PROSPECT_FIGURES; i++)
        chances[i] += share * (outputs[i] - chances[i]);
    if (thought->values[0].shape->outputs > VALUE_REST)
        candidate->rest +=
            share * (REST_SCALE * situation->unit * outputs[VALUE_REST] - candidate->rest);
    if (thought->values[0].shape->outputs > VALUE_FEEDING && after->discard != TESSERA_MJ_NONE)
        candidate->feeding = REST_SCALE * situation->unit * outputs[VALUE_FEEDING];

    if (after->declares && !thought->stick_weighed) weigh_stick(thought);
    candidate->forecast =
        prospect_forecast(&candidate->passed.prospect, candidate_payoffs(thought, candidate));
    candidate->value = candidate->passed.value =
        ladder_value(&situation->ladder, candidate->forecast) + candidate->rest;
    candidate->win_points = sum_sizes(win_sizes, chances + OWN_WIN, WIN_SIZES) *
                            dealer_factor(situation->seen.state, situation->seen.seat);
    memset(candidate->deal_in, 0, sizeof candidate->deal_in);
    candidate->deal_in_points = 0;
    if (after->discard != TESSERA_MJ_NONE) add_risk(thought, candidate);
    if (share < 1) candidate->doubt = candidate->value - earlier;
}

void tsr_ri_add_second_opinion(Thought *thought, Candidate *candidate, const Inputs *inputs) {
    if (thought->opinions < 2 || candidate->ends_hand) return;
    Outputs outputs;
    tsr_ri_evaluate(&thought->values[1], inputs, 1, &outputs);
    take_opinion(thought, candidate, outputs, 0.5F);
}

/* Choosing. */

/* The win is the first candidate. Only at the game's end can passing it be right often enough to
 * trust the network, whose errors would otherwise decide. */
static void favour_win(Thought *thought, bool ends_game) {
    Candidates *candidates = &thought->candidates;
    const Candidate *win = &candidates->items[0];
    float margin = PASSING_MARGIN * ladder_span(&thought->situation.ladder);
    for (Candidate *other = candidates->items + 1; other < candidates->items + candidates->count;
         other++)
        if (other->value > win->value && (!ends_game || other->value < win->value + margin))
            other->value = win->value, other->doubt = 0;
}

int tsr_ri_best_candidate(const Candidates *candidates) {
    int best = 0;
    for (int i = 1; i < candidates->count; i++)
        if (candidates->items[i].value > candidates->items[best].value) best = i;
    return best;
}

/* A network's error grows with the chance to win, and may be more than lies between two discards.
 * A hand's promise has no such noise, so it may move a value by about that error. */
static void lean_to_promise(Thought *thought) {
    Candidates *candidates = &thought->candidates;
    const Candidate *best = &candidates->items[tsr_ri_best_candidate(candidates)];
    if (best->discard == TESSERA_RI_HIDDEN || best->after.riichi) return;
    float lean = (float)thought->thinker->network->shape.plan.settings[WAYS_LEAN] / 1000;
    float error = lean * thought->situation.unit *
                  sum_chances(best->passed.prospect.chances + OWN_WIN, WIN_SIZES);
    for (Candidate *each = candidates->items; each < candidates->items + candidates->count;
         each++) {
        if (each->discard == TESSERA_RI_HIDDEN || each->after.riichi) continue;
        float ahead = each->promise - best->promise;
        each->value += error * ahead / (fabsf(ahead) + CLEAR_PROMISE);
    }
}

static void value_batch(Thought *thought, Candidate *batch, int count, int opinions,
                        Inputs *inputs) {
    for (int i = 0; i < count; i++) {
        memset(&batch[i].passed, 0, sizeof *batch - offsetof(Candidate, passed));
        inputs[i].count = 0;
        if (!batch[i].ends_hand) describe_candidate(thought, &batch[i], &inputs[i]);
    }
    for (int opinion = 0; opinion < opinions; opinion++) {
        Outputs outputs[BATCH_SIZE];
        tsr_ri_evaluate(&thought->values[opinion], inputs, count, outputs);
        for (int i = 0; i < count; i++)
            if (!batch[i].ends_hand)
                take_opinion(thought, &batch[i], outputs[i], opinion ? 0.5F : 1);
    }
}

void tsr_ri_value_candidates(Thought *thought, int opinions) {
    Candidates *candidates = &thought->candidates;
    for (int first = 0; first < candidates->count; first += BATCH_SIZE) {
        Inputs room[BATCH_SIZE], *described = thought->thinker->described;
        value_batch(thought, candidates->items + first,
                    min_int(candidates->count - first, BATCH_SIZE), opinions,
                    described ? described + first : room);
    }
    thought->nodes += candidates->count;
    bool ends_game = false;
    for (Candidate *each = candidates->items; each < candidates->items + candidates->count;
         each++) {
        if (!each->ends_hand) continue;
        if (candidate_kind(candidates, each) == TESSERA_RI_WIN)
            ends_game = tsr_ri_value_win(&thought->forecaster, &thought->situation.seen, each);
        else
            value_abandoning(thought, each);
        each->value = each->passed.value = ladder_value(&thought->situation.ladder, each->forecast);
    }
    lean_to_promise(thought);
    if (candidates->actions[0].kind == TESSERA_RI_WIN) favour_win(thought, ends_game);
    thought->best = tsr_ri_best_candidate(candidates);
}

void tsr_ri_think(const Thinker *thinker, const TesseraRiState *state, int seat, Thought *thought) {
    tsr_ri_read_table(thinker, state, seat, thought);
    tsr_ri_list_candidates(&thought->situation.seen, &thought->candidates);
    if (thinker->narrow)
        tsr_ri_narrow_candidates(&thought->situation.threats, &thought->candidates);
    tsr_ri_value_candidates(thought, thought->opinions);
}
