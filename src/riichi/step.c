#include "riichi/step.h"

#include "riichi/course.h"
#include "riichi/legal.h"
#include "riichi/measure.h"

void tsr_ri_measure(const TesseraRiRules *rules, TesseraRiPlayer *player) {
    int shanten;
    player->useful = counts_useful(rules, player->concealed.counts, &shanten);
    player->shanten = shanten;
}

void tsr_ri_step_deal(TesseraRiState *state, const TesseraRiDeal *deal) {
    *state = (TesseraRiState){.rules = state->rules,
                              .round = deal->round,
                              .counters = deal->counters,
                              .sticks = deal->sticks,
                              .phase = TESSERA_RI_TO_DRAW,
                              .turn = round_dealer(deal->round),
                              .wall = live_wall(&state->rules),
                              .indicators_in_force = 1,
                              .uninterrupted = true};
    tsr_ri_step_indicator(state, deal->indicator);
    for (int seat = 0; seat < SEATS; seat++) {
        TesseraRiPlayer *player = &state->players[seat];
        bool empty = seat >= player_count(&state->rules);
        state->scores[seat] = empty ? 0 : deal->scores[seat];
        player->liable = TESSERA_RI_NOBODY;
        player->hidden = empty || deal->hands[seat][0] == TESSERA_RI_HIDDEN;
        if (player->hidden) continue;
        for (int i = 0; i < TESSERA_RI_DEALT_TILES; i++)
            player_gain(player, deal->hands[seat][i]);
        tsr_ri_measure(&state->rules, player);
    }
}

void tsr_ri_step_indicator(TesseraRiState *state, int tile) {
    state->indicators[state->indicator_count++] = tile;
    tiles_add(&state->visible, tile, 1);
}

void tsr_ri_step_riichi(TesseraRiState *state) {
    TesseraRiPlayer *player = &state->players[state->turn];
    player->riichi = state->riichi_pending = true;
    player->double_riichi = state->uninterrupted && !player->discard_count;
}

void tsr_ri_step_riichi_accepted(TesseraRiState *state) {
    state->scores[state->turn] -= STICK_POINTS;
    state->sticks++;
    state->riichi_pending = false;
    state->answered = true;
}

static void interrupt(TesseraRiState *state) {
    state->uninterrupted = false;
    for (int seat = 0; seat < SEATS; seat++)
        state->players[seat].ippatsu = false;
}

void tsr_ri_before_replacement(TesseraRiState *state) {
    TesseraRiPlayer *own = &state->players[state->turn];
    TesseraMjTypes passed = own->passed;
    if (state->last.kind == TESSERA_RI_ADDED_QUAD || state->last.kind == TESSERA_RI_KITA)
        let_pass(state);
    /* One's own north is not furiten. */
    if (state->last.kind == TESSERA_RI_KITA) own->passed = passed, own->passed_unchanged = 0;
    interrupt(state);
    state->indicators_in_force = indicators_at_replacement(state);
}

bool tsr_ri_makes_liable(const TesseraRiState *state, TesseraRiAction call) {
    const TesseraRiPlayer *player = &state->players[call.actor];
    int dragons = 0, winds = 0, quads = 0;
    for (int i = 0; i < player->meld_count; i++) {
        int type = tile_type(player->melds[i].tile);
        dragons += type >= TESSERA_MJ_WHITE;
        winds += type_is_honour(type) && type < TESSERA_MJ_WHITE;
        quads += kind_is_quad(player->melds[i].kind);
    }
    return (dragons == 3 && tile_type(call.tile) >= TESSERA_MJ_WHITE) || winds == 4 ||
           (quads == MOST_QUADS && state->rules.four_quads_liable);
}

static void step_call(TesseraRiState *state, TesseraRiAction call) {
    TesseraRiPlayer *player = &state->players[call.actor], *feeder = &state->players[call.target];
    let_pass(state);
    interrupt(state);
    feeder->discards[feeder->discard_count - 1].called = true;
    player->melds[player->meld_count++] = call;
    player->open = true;
    if (player->liable == TESSERA_RI_NOBODY && tsr_ri_makes_liable(state, call))
        player->liable = call.target;
    state->turn = call.actor;
    state->banned = tsr_ri_banned_after(call);
    state->phase = call.kind == TESSERA_RI_OPEN_QUAD ? TESSERA_RI_TO_DRAW : TESSERA_RI_TO_DISCARD;
}

static void step_own_quad(TesseraRiState *state, TesseraRiAction quad) {
    TesseraRiPlayer *player = &state->players[quad.actor];
    if (quad.kind == TESSERA_RI_ADDED_QUAD) {
        TesseraRiAction *meld = &player->melds[tsr_ri_find_triplet(player, tile_type(quad.tile))];
        meld->kind = TESSERA_RI_ADDED_QUAD;
        meld->consumed[2] = meld->tile;
        meld->tile = quad.tile;
    } else {
        player->melds[player->meld_count++] = quad;
    }
    state->answered = false;
    state->phase = TESSERA_RI_QUAD_SHOWN;
}

void tsr_ri_step_meld(TesseraRiState *state, TesseraRiAction meld) {
    TesseraRiPlayer *player = &state->players[meld.actor];
    TesseraRiTile tiles[TESSERA_MJ_COPIES];
    for (int i = tiles_from_hand(meld, tiles); i--;) {
        if (!player->hidden) player_lose(player, tiles[i]);
        tiles_add(&state->visible, tiles[i], 1);
    }
    if (kind_is_call(meld.kind))
        step_call(state, meld);
    else
        step_own_quad(state, meld);
    player->passed_unchanged = 0;
    state->last = meld;
    if (!kind_is_quad(meld.kind)) return;
    state->quads++;
    if (!player->hidden) tsr_ri_measure(&state->rules, player);
}

void tsr_ri_step_kita(TesseraRiState *state, TesseraRiAction kita) {
    TesseraRiPlayer *player = &state->players[kita.actor];
    if (!player->hidden) {
        player_lose(player, kita.tile);
        tsr_ri_measure(&state->rules, player);
    }
    player->norths++;
    tiles_add(&state->visible, kita.tile, 1);
    state->last = kita;
    state->answered = false;
    state->phase = TESSERA_RI_QUAD_SHOWN;
}

void tsr_ri_step_result(TesseraRiState *state, const TesseraRiEvent *event) {
    const TesseraRiResult *result = &event->result;
    int dealer = dealer_of(state);
    if (result->has_deltas)
        for (int seat = 0; seat < SEATS; seat++)
            state->scores[seat] += result->deltas[seat];
    state->unsure |= !result->has_deltas;
    if (event->action.kind == TESSERA_RI_WIN) {
        state->winners |= 1 << event->action.actor;
        state->dealer_stays |= event->action.actor == dealer && stays_after_own_win(&state->rules);
        state->sticks = 0;
    } else {
        bool abortive = ending_is_abortive(result->ending);
        state->ending = result->ending;
        state->dealer_stays =
            abortive || stays_after_exhaustion(&state->rules, result->ready >> dealer & 1);
        state->unsure |=
            !abortive && !result->has_ready && state->rules.renchan == TESSERA_RI_RENCHAN_TENPAI;
    }
    state->phase = TESSERA_RI_HAND_OVER;
}

void tsr_ri_step_end_game(TesseraRiState *state) {
    if (!state->rules.sticks_are_lost && (state->unsure || tessera_ri_state_ends_game(state))) {
        int places[SEATS];
        tessera_ri_rules_places(&state->rules, state->scores, places);
        for (int seat = 0; seat < SEATS; seat++)
            if (places[seat] == 0) state->scores[seat] += state->sticks * STICK_POINTS;
        state->sticks = 0;
    }
    state->phase = TESSERA_RI_GAME_OVER;
}
