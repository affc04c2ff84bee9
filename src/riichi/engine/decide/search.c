#include "riichi/engine/decide/search.h"

#include <math.h>

#include "base/memory.h"
#include "riichi/engine/decide/exact.h"
#include "riichi/engine/decide/lookahead.h"
#include "riichi/legal.h"
#include "riichi/step.h"

/* A look that would have less than the least weight is not taken. */
static const float AHEAD_WEIGHT = 0.6F, LEAST_WEIGHT = 0.1F;
enum { TURN_NODES = 300 };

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

/* Weighing what was found. */

/* By rollouts of self-play, the exact search earns about a quarter of the say at a quiet table. It
 * gets up to half, since it settles near ties as players do, and the rest while nobody can be
 * tenpai yet. */
static float exact_weight(const Situation *situation) {
    float trust = tsr_ri_exact_trust(situation), square = trust * trust, fourth = square * square;
    return fmaxf(fminf(trust, 0.5F), fourth * fourth);
}

/* The lean to a hand's promise stands in for the exact search, and so gives way to it. */
static float surprise(const Contender *contender, int look) {
    const Candidate *candidate = contender->candidate;
    return contender->value[look] -
           (look == EXACT ? candidate->value + candidate->risk : candidate->passed.value);
}

/* Moves the contenders toward one way of looking, by `weight`, and leaves their mean where it was:
 * only the networks say how a discard stands against a kan, or against those not looked at. */
static void move_toward(const Contender *contenders, int count, int look, float weight,
                        float moves[TESSERA_RI_TILES]) {
    float mean = 0;
    int looked = 0;
    for (const Contender *each = contenders; each < contenders + count; each++)
        if (each->has[look]) mean += surprise(each, look), looked++;
    for (const Contender *each = contenders; each < contenders + count; each++)
        if (each->has[look])
            moves[each->candidate->discard] +=
                weight * (surprise(each, look) - mean / (float)looked);
}

TesseraStatus tsr_ri_search(Thought *thought, uint32_t nodes, int wanted, TesseraError *error) {
    Contender contenders[MOST_CONTENDERS];
    int count = tsr_ri_list_contenders(thought, wanted, contenders);
    if (count < 2 || thought->candidates.actions[0].kind == TESSERA_RI_WIN) return TESSERA_OK;
    float exact = exact_weight(&thought->situation);
    int64_t kept = count * TURN_NODES, left = nodes - kept;
    if (left >= TURN_NODES && exact >= LEAST_WEIGHT)
        TRY(tsr_ri_search_exactly(thought, FULL_SEARCH, contenders, count, &left, error));
    if (!contenders->has[EXACT]) exact = 0;
    float ahead = fminf(AHEAD_WEIGHT, 1 - exact), moves[TESSERA_RI_TILES] = {0};
    left += kept;
    if (ahead >= LEAST_WEIGHT) TRY(look_ahead(thought, contenders, count, &left, error));
    move_toward(contenders, count, AHEAD, ahead, moves);
    move_toward(contenders, count, EXACT, exact, moves);
    Candidates *candidates = &thought->candidates;
    for (Candidate *each = candidates->items; each < candidates->items + candidates->count; each++)
        if (is_own_discard(candidates, each)) each->value += moves[each->discard];
    thought->best = tsr_ri_best_candidate(candidates);
    return TESSERA_OK;
}
