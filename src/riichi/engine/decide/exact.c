#include "riichi/engine/decide/exact.h"

#include <stdlib.h>

#include "mahjong/advice/search.h"

enum { STEPS_A_NODE = 500 };

/* Of a selective search, by the shanten. 0 leaves nothing out. */
static const size_t breadths[FARTHEST_SELECTIVE + 1] = {0, 0, 2000, 300};

/* It plays for points, which in the last hand are not what counts. */
float tsr_ri_exact_trust(const Situation *situation) {
    const TesseraRiState *state = situation->seen.state;
    float quiet =
        hands_left(&state->rules, state->round) > 1 && state->wall >= player_count(&state->rules);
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

static TesseraStatus search_case(const Thought *thought, Thoroughness thoroughness,
                                 Contender *contenders, int count, int64_t *nodes_left, Case *asked,
                                 TesseraError *error) {
    TRY(ask_advice(&thought->situation.seen, asked, error));
    const TesseraMjAdvice *advice = &asked->study.advice;
    bool selective = thoroughness == SELECTIVE_SEARCH;
    if (advice->shanten > (selective ? FARTHEST_SELECTIVE : FARTHEST_FULL)) return TESSERA_OK;
    Scope scope = {.extra = 1, .breadth = selective ? breadths[max_int(advice->shanten, 0)] : 0};
    for (int i = 0; i < advice->choice_count; i++)
        scope.skipped |= (uint32_t)!contender_for(contenders, count, &advice->choices[i]) << i;
    if (advice->choice_count - count_bits(scope.skipped) < 2) return TESSERA_OK;
    Budget budget = {.bytes_left = SIZE_MAX / 2,
                     .most_steps = (uint64_t)*nodes_left * STEPS_A_NODE};
    TesseraStatus status = tsr_search(&asked->question, &scope, &budget, &asked->study);
    if (status == TESSERA_NO_MEMORY) return FAIL_MEMORY(error);
    *nodes_left -= (int64_t)(budget.steps_taken / STEPS_A_NODE);
    for (int i = 0; status == TESSERA_OK && i < advice->choice_count; i++) {
        if (scope.skipped >> i & 1) continue;
        Contender *contender = contender_for(contenders, count, &advice->choices[i]);
        contender->has[EXACT] = true;
        contender->value[EXACT] =
            POINTS_KEPT * (float)advice->choices[i].value / 1000 * thought->situation.unit;
    }
    return TESSERA_OK;
}

TesseraStatus tsr_ri_search_exactly(const Thought *thought, Thoroughness thoroughness,
                                    Contender *contenders, int count, int64_t *nodes_left,
                                    TesseraError *error) {
    Case *asked = malloc(sizeof *asked);
    if (!asked) return FAIL_MEMORY(error);
    TesseraStatus status =
        search_case(thought, thoroughness, contenders, count, nodes_left, asked, error);
    free(asked);
    return status;
}
