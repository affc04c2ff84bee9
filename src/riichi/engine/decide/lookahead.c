#include "riichi/engine/decide/lookahead.h"

#include <math.h>

#include "riichi/legal.h"
#include "riichi/step.h"

enum { MOST_VALUED = 2 * BATCH_SIZE, TELLING_DRAWS = 14, OTHER_DRAWS = 2, TENPAI_DRAWS = 4 };

static TesseraMjTypes telling_draws(const Candidate *const *picked, int count) {
    const Afterstate *first = &picked[0]->after;
    TesseraMjTypes differing = 0, useful = first->shanten <= 1 ? first->useful : 0;
    for (int i = 1; i < count; i++) {
        const Afterstate *other = &picked[i]->after;
        for (int type = 0; type < TESSERA_MJ_TYPES; type++)
            differing |= (TesseraMjTypes)(other->hand.concealed.counts[type] !=
                                          first->hand.concealed.counts[type])
                         << type;
        useful |= other->useful ^ first->useful;
    }
    TesseraMjTypes beside = beside_types(differing);
    return differing | beside | beside_types(beside) | useful;
}

Draws tsr_ri_plan_draws(const Candidates *candidates, const Candidate *const *compared, int count,
                        float fraction) {
    Draws draws = {telling_draws(compared, count), compared[0]->after.useful, .fraction = fraction};
    for (int i = 0; i < count; i++)
        if (!compared[i]->after.shanten) draws.waits |= compared[i]->after.useful;
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++)
        draws.prior[tile] = -INFINITY;
    for (const Candidate *each = candidates->items; each < candidates->items + candidates->count;
         each++)
        if (each->discard != TESSERA_RI_HIDDEN)
            draws.prior[each->discard] = fmaxf(draws.prior[each->discard], each->value);
    return draws;
}

/* Gives the chances of the tiles of `types` to at most `most` of them, evenly spaced through their
 * copies, which leaves every mean as it was. */
static void thin_draws(float *chances, TesseraMjTypes types, int most, float fraction) {
    float total = 0, passed = 0;
    int count = 0;
    for (uint64_t tiles = types_tiles(types); tiles;) {
        float chance = chances[pop_bit(&tiles)];
        total += chance;
        count += chance > 0;
    }
    if (count <= most) return;
    int taken = 0;
    for (uint64_t tiles = types_tiles(types); tiles;) {
        float *chance = &chances[pop_bit(&tiles)];
        if (*chance <= 0) continue;
        passed += *chance;
        int reached =
            --count ? min_int((int)(passed / total * (float)most + fraction), most) : most;
        *chance = (float)(reached - taken) * total / (float)most;
        taken = reached;
    }
}

static void find_chances(const Observation *seen, const Draws *draws,
                         float chances[TESSERA_RI_TILES]) {
    int in_wall = draws->wall ? tessera_mj_tiles_count(draws->wall) : 0;
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++) {
        int type = tile_type(tile),
            reds = type_is_five(type) ? seen->red_unseen[type_suit(type)] : 0;
        int copies = tile_is_red(tile) ? reds : seen->unseen[type] - reds;
        chances[tile] = draws->wall
                            ? (float)tiles_copies(draws->wall, tile) / (float)in_wall
                            : (float)copies * seen->in_wall[type] / (float)seen->unseen_tiles;
    }
    if (draws->every) return;
    TesseraMjTypes others = ALL_TYPES & ~draws->telling & ~draws->waits;
    thin_draws(chances, draws->telling & ~draws->waits, TELLING_DRAWS, draws->fraction);
    thin_draws(chances, others & draws->useful, OTHER_DRAWS, draws->fraction);
    thin_draws(chances, others & ~draws->useful, draws->waits ? TENPAI_DRAWS : OTHER_DRAWS,
               draws->fraction);
}

static bool is_near(int type, int drawn) {
    return type == drawn || (!type_is_honour(type) && type_suit(type) == type_suit(drawn) &&
                             type >= drawn - 3 && type <= drawn + 3);
}

/* A discard that keeps the shanten is worth valuing if it is the tile drawn, or beside it, or among
 * the best by the prior or by ukeire. Any other must be first by the prior, or among the safest. */
static bool is_likely(const Thought *thought, const Draws *draws, const Candidate *candidate,
                      int drawn) {
    const Candidates *candidates = &thought->candidates;
    const float *danger = thought->situation.threats.danger,
                prior = draws->prior[candidate->discard];
    int type = candidate->after.discard, better = 0, better_peers = 0, wider = 0, safer = 0;
    bool steps_back = false;
    float most_danger = 0;
    for (const Candidate *other = candidates->items; other < candidates->items + candidates->count;
         other++) {
        if (candidate_kind(candidates, other) != TESSERA_RI_DISCARD) continue;
        bool is_better = draws->prior[other->discard] > prior;
        steps_back |= other->after.shanten < candidate->after.shanten;
        better += is_better;
        better_peers += is_better & (other->after.shanten == candidate->after.shanten);
        wider += candidate_width(other) + (other < candidate) > candidate_width(candidate);
        safer += danger[other->after.discard] < danger[type] ||
                 (danger[other->after.discard] == danger[type] && is_better);
        most_danger = fmaxf(most_danger, danger[other->after.discard]);
    }
    if (most_danger > 0.02F && safer < 2) return true;
    if (steps_back) return !better && prior > -INFINITY;
    return type == drawn || !wider || (better_peers < 2 && prior > -INFINITY) ||
           (is_near(type, drawn) && wider < 6) || candidate->after.shanten == 0;
}

static void keep_likely(Thought *thought, const Draws *draws, int drawn) {
    Candidates *candidates = &thought->candidates;
    bool kept[MOST_CANDIDATES];
    for (int i = 0, count = 0; i < candidates->count; i++) {
        const Candidate *candidate = &candidates->items[i];
        kept[i] =
            count < MOST_VALUED && (candidate_kind(candidates, candidate) != TESSERA_RI_DISCARD ||
                                    is_likely(thought, draws, candidate, drawn));
        count += kept[i];
    }
    tsr_ri_keep_candidates(candidates, kept);
}

static Estimate after_draw(TesseraRiState *state, int tile, const Draws *draws, Thought *thought) {
    Situation *situation = &thought->situation;
    Observation *seen = &situation->seen;
    Candidates *candidates = &thought->candidates;
    int type = tile_type(tile);
    state->last.tile = tile;
    player_gain(&state->players[seen->seat], tile);
    seen->unseen[type]--, seen->unseen_tiles--;
    if (tile_is_red(tile)) seen->red_unseen[type_suit(type)]--;
    thought->sound &=
        tsr_ri_read_danger(seen, &thought->opponents, type_bit(type), &situation->threats);

    candidates->action_count = tsr_ri_turn_actions(state, candidates->actions);
    tsr_ri_list_candidates(seen, candidates);
    keep_likely(thought, draws, type);
    tsr_ri_value_candidates(thought, 1);
    Candidate *best = &candidates->items[thought->best];
    tsr_ri_add_second_opinion(thought, best, &thought->thinker->described[thought->best]);

    player_lose(&state->players[seen->seat], tile);
    seen->unseen[type]++, seen->unseen_tiles++;
    if (tile_is_red(tile)) seen->red_unseen[type_suit(type)]++;
    if (state->players[seen->seat].concealed.counts[type])
        tsr_ri_read_danger(seen, &thought->opponents, type_bit(type), &situation->threats);
    return tsr_ri_estimate_before(best, &best->passed);
}

Estimate tsr_ri_expect_draw(const Thinker *given, const TesseraRiState *undrawn, const Draws *draws,
                            Thought *thought) {
    Inputs described[MOST_VALUED];
    Thinker thinker = *given;
    thinker.described = described;
    thinker.every_danger = false;
    TesseraRiState state = *undrawn;
    tsr_ri_read_table(&thinker, &state, state.turn, thought);
    float chances[TESSERA_RI_TILES];
    find_chances(&thought->situation.seen, draws, chances);
    Estimate mean = {0};
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++) {
        if (chances[tile] <= 0) continue;
        Estimate found = after_draw(&state, tile, draws, thought);
        estimate_add(&mean, chances[tile], &found);
    }
    return mean;
}
