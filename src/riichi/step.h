/* How each event changes a state. Nothing is checked: the table makes only legal events, and
 * check.c vets all others. The two that make up most of a game are inlined. */
#ifndef TSR_RIICHI_STEP_H
#define TSR_RIICHI_STEP_H

#include "riichi/stores.h"

void tsr_ri_step_deal(TesseraRiState *state, const TesseraRiDeal *deal);
void tsr_ri_step_meld(TesseraRiState *state, TesseraRiAction meld);
void tsr_ri_step_kita(TesseraRiState *state, TesseraRiAction kita);
void tsr_ri_step_riichi(TesseraRiState *state);
void tsr_ri_step_riichi_accepted(TesseraRiState *state);
void tsr_ri_step_indicator(TesseraRiState *state, int tile);
/* `event` is a win or a draw that has been settled. */
void tsr_ri_step_result(TesseraRiState *state, const TesseraRiEvent *event);
void tsr_ri_step_end_game(TesseraRiState *state);

/* Sets `shanten` and `useful` from a waiting hand. */
void tsr_ri_measure(const TesseraRiRules *rules, TesseraRiPlayer *player);
/* What a quad or a kita brings about once nobody has won on it. */
void tsr_ri_before_replacement(TesseraRiState *state);

/* How many indicators there are once each quad has had its own. */
static inline int indicators_due(const TesseraRiState *state) {
    return state->rules.no_quad_dora ? 1 : 1 + state->quads;
}

/* How many count from the replacement draw for `last`. */
static inline int indicators_at_replacement(const TesseraRiState *state) {
    int kind = state->last.kind;
    bool later = (kind == TESSERA_RI_OPEN_QUAD || kind == TESSERA_RI_ADDED_QUAD) &&
                 !state->rules.quad_dora_at_once;
    return min_int(indicators_due(state), 1 + state->quads - later);
}

static inline void player_gain(TesseraRiPlayer *player, int tile) {
    tiles_add(&player->concealed, tile, 1);
    player->held |= type_bit(tile);
}

static inline void player_lose(TesseraRiPlayer *player, int tile) {
    tiles_add(&player->concealed, tile, -1);
    player->held ^= (uint64_t)!tiles_copies(&player->concealed, tile) << tile;
}

/* Nobody won on `last`. It is the discarder's too, whose own discards are furiten anyway. */
static inline void let_pass(TesseraRiState *state) {
    TesseraMjTypes bit = type_bit(tile_type(state->last.tile));
    for (int seat = 0; seat < SEATS; seat++) {
        state->players[seat].passed |= bit;
        state->players[seat].passed_unchanged |= bit;
    }
}

ALWAYS_INLINE void step_draw(TesseraRiState *state, int seat, int tile) {
    state->replacement = kind_takes_replacement(state->last.kind);
    if (state->phase == TESSERA_RI_DISCARDED) let_pass(state);
    if (state->replacement) tsr_ri_before_replacement(state);
    TesseraRiPlayer *player = &state->players[seat];
    if (!player->hidden) player_gain(player, tile);
    state->wall--;
    state->turn = seat;
    state->phase = TESSERA_RI_TO_DISCARD;
    set_action(&state->last, TESSERA_RI_DRAW, seat, tile, false);
}

/* It leaves the hand to be measured again, unless the tile was the one drawn. */
ALWAYS_INLINE void step_discard(TesseraRiState *state, TesseraRiAction discard) {
    TesseraRiPlayer *player = &state->players[discard.actor];
    int type = tile_type(discard.tile);
    if (!player->hidden) player_lose(player, discard.tile);
    bool declares = state->riichi_pending;
    set_discard(&player->discards[player->discard_count++], discard.tile, discard.tsumogiri,
                declares);
    player->discarded |= type_bit(type);
    if (declares || !player->riichi) player->passed = 0;
    if (!discard.tsumogiri) player->passed_unchanged = 0;
    player->ippatsu = declares && !state->rules.no_ippatsu;
    tiles_add(&state->visible, discard.tile, 1);
    if (state->replacement) state->indicators_in_force = indicators_due(state);
    state->banned = 0;
    state->answered = false;
    state->phase = TESSERA_RI_DISCARDED;
    set_action(&state->last, TESSERA_RI_DISCARD, discard.actor, discard.tile, discard.tsumogiri);
}

/* Whoever feeds the last set of the dragons, the winds or, under some rules, the quads. The call is
 * already among the melds. */
bool tsr_ri_makes_liable(const TesseraRiState *state, TesseraRiAction call);

#endif
