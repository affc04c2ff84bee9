#include "riichi/engine/decide/search.h"

#include <math.h>

#include "base/memory.h"
#include "mahjong/advice/search.h"

#include "riichi/engine/decide/lookahead.h"
#include "riichi/legal.h"
#include "riichi/step.h"

/* A discard this many thousands of points behind is seldom best after all. */
static const float CONTENDING = 0.5F;
/* By rollouts of self-play, the look ahead earns its weight. The exact search earns less than it is
 * given, but costs next to nothing, and settles near ties as players do. It is served first. */
static const float AHEAD_WEIGHT = 0.6F, EXACT_WEIGHT = 0.8F;
enum { TURN_NODES = 300, STEPS_A_NODE = 500, FARTHEST_EXACT = 2 };

static bool is_own_discard(const Candidates *candidates, const Candidate *candidate) {
    int kind = candidate_kind(candidates, candidate);
    return kind == TESSERA_RI_DISCARD || kind == TESSERA_RI_RIICHI;
}

/* The best first, but the one that is wanted second. */
static int list_contenders(const Thought *thought, int wanted, Contender *contenders) {
    const Candidates *candidates = &thought->candidates;
    float least = candidates->items[thought->best].value - CONTENDING * thought->situation.unit;
    uint64_t listed = 0;
    int count = 0;
    for (; count < MOST_CONTENDERS; count++) {
        const Candidate *next = NULL;
        float most = -INFINITY;
        for (const Candidate *each = candidates->items;
             each < candidates->items + candidates->count; each++) {
            if (!is_own_discard(candidates, each) || listed >> each->discard & 1) continue;
            bool forced = each->discard == wanted && count;
            float merit = each->value + (forced ? 1e3F * thought->situation.unit : 0);
            if (merit > most && (forced || !count || each->value >= least))
                next = each, most = merit;
        }
        if (!next) break;
        listed |= type_bit(next->discard);
        contenders[count] = (Contender){.candidate = next};
    }
    return count;
}

/* One turn ahead. The opponents' rivers stay as they are, since their hands are not known. */

/* About how much likelier than its share of the unseen tiles a type is to be discarded. */
static float discard_rate(const Observation *seen, int type) {
    static const float by_class[TILE_CLASSES] = {1.4F, 1, 0.7F, 0.65F, 0.55F, 1.7F, 1.4F};
    return by_class[tile_class(seen->state, seen->seat, type)] / (float)(1 + seen->dora[type]);
}

/* What the chance to call one of the next discards adds. `passed` is just after the player's own. */
static float value_of_calls(const Thinker *thinker, const Observation *seen, TesseraRiState passed,
                            Thought *room, int *nodes) {
    int seat = seen->seat, opponents = player_count(&passed.rules) - 1;
    int left = seat_after(&passed.rules, seat, opponents);
    passed.players[left].hidden = true;
    passed.turn = left;
    passed.wall -= opponents;
    float gain = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        if (tiles_copies(&passed.visible, type) +
                tiles_copies(&passed.players[seat].concealed, type) >=
            tessera_ri_rules_copies(&passed.rules, type))
            continue;
        TesseraRiState offered = passed;
        step_discard(&offered,
                     (TesseraRiAction){TESSERA_RI_DISCARD, left, .tile = type, .tsumogiri = true});
        Candidates *candidates = &room->candidates;
        candidates->action_count = tsr_ri_answers(&offered, seat, candidates->actions);
        if (!candidates->action_count) continue;
        tsr_ri_think(thinker, &offered, seat, room);
        *nodes += room->nodes;
        const Candidate *best = &candidates->items[room->best];
        int feeders = candidate_kind(candidates, best) == TESSERA_RI_CHI ? 1 : opponents;
        gain += (float)(feeders * seen->unseen[type]) * discard_rate(seen, type) /
                (float)seen->unseen_tiles *
                (best->value - candidates->items[candidates->count - 1].value);
    }
    return gain;
}

static float value_ahead(Thought *thought, const Candidate *candidate, const Draws *draws,
                         Thought *room, int *nodes) {
    const Situation *situation = &thought->situation;
    Thinker thinker = *thought->thinker;
    thinker.narrow = true, thinker.every_danger = false;
    thinker.placement = thought->placement;
    TesseraRiState state = *situation->seen.state;
    int seat = situation->seen.seat;
    step_discard(&state, thought->candidates.actions[candidate->action]);
    let_pass(&state);
    float value = value_of_calls(&thinker, &situation->seen, state, room, nodes);
    state.wall -= player_count(&state.rules);
    state.phase = TESSERA_RI_TO_DISCARD;
    state.replacement = false;
    state.last = (TesseraRiAction){.kind = TESSERA_RI_DRAW, .actor = seat};
    value += tsr_ri_expect_draw(&thinker, &state, draws, room).value;
    *nodes += room->nodes;
    thought->sound &= room->sound;
    return candidate->feeding + turn_survives(&situation->threats) * value;
}

/* A tenpai hand is left out: its turn is decided by the others' discards, which are only guessed. */
static TesseraStatus look_ahead(Thought *thought, Contender *contenders, int count,
                                int64_t *nodes_left, TesseraError *error) {
    const TesseraRiState *state = thought->situation.seen.state;
    if (state->wall < player_count(&state->rules)) return TESSERA_OK;
    Thought *room = allocate_aligned(sizeof *room);
    if (!room) return FAIL_MEMORY(error);
    Draws draws = tsr_ri_plan_draws(&thought->candidates, &contenders->candidate, 1, 0);
    draws.every = true;
    for (Contender *each = contenders; each < contenders + count && *nodes_left >= TURN_NODES;
         each++) {
        int nodes = 0;
        each->has[AHEAD] = each->candidate->after.shanten > 0;
        if (each->has[AHEAD])
            each->value[AHEAD] = value_ahead(thought, each->candidate, &draws, room, &nodes);
        *nodes_left -= nodes;
    }
    free_aligned(room);
    return TESSERA_OK;
}

/* The exact search. */

/* It never defends, and plays for points, which in the last hand are not what counts. */
static float exact_trust(const Situation *situation) {
    const TesseraRiState *state = situation->seen.state;
    float quiet = hands_left(&state->rules, state->round) > 1;
    for (int i = 0; i < OPPONENTS; i++)
        quiet *= 1 - situation->threats.of[i].tenpai;
    return quiet;
}

static TesseraStatus ask_advice(const Observation *seen, Case *asked, TesseraError *error) {
    const TesseraRiState *state = seen->state;
    const TesseraRiPlayer *player = &state->players[seen->seat];
    /* By the wall, since a typed table may leave out the rivers. */
    int drawn = live_wall(&state->rules) - state->wall;
    int turn = 1 + max_int(drawn - 1, 0) / player_count(&state->rules);
    TesseraMjStudyOptions options = {.advice = {.seen = state->visible,
                                                .discarded = player->discarded,
                                                .seat = seat_wind(state, seen->seat),
                                                .round = round_wind(state),
                                                .rules = state->rules.scoring,
                                                .no_red_fives = state->rules.no_red_fives,
                                                .no_ura = state->rules.no_ura,
                                                .fixed_extra = true,
                                                .extra = 1,
                                                .norths = player->norths},
                                     .model = TESSERA_MJ_MODEL_TABLE,
                                     .turn = min_int(turn, TESSERA_MJ_TURNS)};
    /* The advice counts the player's own melds and norths for itself. */
    TesseraMjTiles own = {.counts[TESSERA_MJ_NORTH] = player->norths};
    for (int i = 0; i < player->meld_count; i++)
        tiles_add_meld(&own, player->melds[i]);
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++)
        tiles_add(&options.advice.seen, tile, -tiles_copies(&own, tile));
    memcpy(options.advice.dora.counts, seen->dora, sizeof seen->dora);
    TesseraMjHand hand = tessera_ri_state_hand(state, seen->seat);
    return tsr_ask(&hand, state->wall / player_count(&state->rules), &options, asked, error);
}

static Contender *contender_for(Contender *contenders, int count, const TesseraMjChoice *choice) {
    for (Contender *each = contenders; each < contenders + count; each++)
        if (each->candidate->discard == tile_of_type(choice->discard, choice->red)) return each;
    return NULL;
}

static TesseraStatus search_exactly(const Thought *thought, Contender *contenders, int count,
                                    int64_t nodes_left, Case *asked, TesseraError *error) {
    TRY(ask_advice(&thought->situation.seen, asked, error));
    const TesseraMjAdvice *advice = &asked->study.advice;
    Scope scope = {.extra = 1};
    for (int i = 0; i < advice->choice_count; i++) {
        const TesseraMjChoice *choice = &advice->choices[i];
        bool wanted = contender_for(contenders, count, choice);
        scope.skipped |= (uint32_t)!wanted << i;
    }
    if (advice->shanten > FARTHEST_EXACT || advice->choice_count - count_bits(scope.skipped) < 2)
        return TESSERA_OK;
    Budget budget = {.bytes_left = SIZE_MAX / 2, .most_steps = (uint64_t)nodes_left * STEPS_A_NODE};
    TesseraStatus status = tsr_search(&asked->question, &scope, &budget, &asked->study);
    if (status == TESSERA_NO_MEMORY) return FAIL_MEMORY(error);
    for (int i = 0; status == TESSERA_OK && i < advice->choice_count; i++) {
        if (scope.skipped >> i & 1) continue;
        Contender *contender = contender_for(contenders, count, &advice->choices[i]);
        contender->has[EXACT] = true;
        contender->value[EXACT] = (float)advice->choices[i].value / 1000 * thought->situation.unit;
    }
    return TESSERA_OK;
}

TesseraStatus tsr_ri_examine(Thought *thought, uint32_t nodes, int wanted,
                             Contender contenders[MOST_CONTENDERS], int *count,
                             TesseraError *error) {
    const TesseraRiState *state = thought->situation.seen.state;
    bool can_win = thought->candidates.actions[0].kind == TESSERA_RI_WIN;
    *count = can_win ? 0 : list_contenders(thought, wanted, contenders);
    if (*count < 2) return TESSERA_OK;
    int64_t left = nodes;
    TRY(look_ahead(thought, contenders, *count, &left, error));
    if (left < TURN_NODES || exact_trust(&thought->situation) < 0.1F ||
        state->wall < player_count(&state->rules))
        return TESSERA_OK;
    Case *asked = malloc(sizeof *asked);
    if (!asked) return FAIL_MEMORY(error);
    TesseraStatus status = search_exactly(thought, contenders, *count, left, asked, error);
    free(asked);
    return status;
}

/* Weighing what was found. */

/* Moves the contenders toward one way of looking, by `weight`, and leaves their mean where it was:
 * only the networks say how a discard stands against a kan, or against those not looked at. */
static void move_toward(const Contender *contenders, int count, int look, float weight,
                        float moves[TESSERA_RI_TILES]) {
    float mean = 0;
    int looked = 0;
    for (const Contender *each = contenders; each < contenders + count; each++)
        if (each->has[look]) mean += each->value[look] - each->candidate->passed.value, looked++;
    for (const Contender *each = contenders; each < contenders + count; each++)
        if (each->has[look])
            moves[each->candidate->discard] +=
                weight * (each->value[look] - each->candidate->passed.value - mean / (float)looked);
}

TesseraStatus tsr_ri_search(Thought *thought, uint32_t nodes, int wanted, TesseraError *error) {
    Contender contenders[MOST_CONTENDERS];
    int count;
    TRY(tsr_ri_examine(thought, nodes, wanted, contenders, &count, error));
    float moves[TESSERA_RI_TILES] = {0};
    bool searched = false;
    for (const Contender *each = contenders; each < contenders + count; each++)
        searched |= each->has[EXACT];
    float exact = searched ? EXACT_WEIGHT * exact_trust(&thought->situation) : 0;
    move_toward(contenders, count, AHEAD, fminf(AHEAD_WEIGHT, 1 - exact), moves);
    move_toward(contenders, count, EXACT, exact, moves);
    Candidates *candidates = &thought->candidates;
    for (Candidate *each = candidates->items; each < candidates->items + candidates->count; each++)
        if (is_own_discard(candidates, each)) each->value += moves[each->discard];
    thought->best = tsr_ri_best_candidate(candidates);
    return TESSERA_OK;
}
