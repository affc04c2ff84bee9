/* The state of a typed table. Its text does not give the order of events, so the last discards are
 * taken to have gone round the table with no call between them. */
#include <stdlib.h>

#include "riichi/step.h"
#include "riichi/typed_table/typed_table.h"

#define REFUSE_TABLE(error, ...) FAIL(error, TESSERA_BAD_INPUT, __VA_ARGS__)

static const char *const wind_names[] = {"East", "South", "West", "North"};

static const TypedPlayer *typed_player(const TypedTable *table, const TesseraRiState *state,
                                       int seat) {
    return &table->players[seat_wind(state, seat)];
}

static int seat_before(const TesseraRiState *state, int seat) {
    return seat_after(&state->rules, seat, player_count(&state->rules) - 1);
}

/* Its called tile and feeder are those of a discard marked as called, if one fits. */
static TesseraRiAction meld_action(const TypedTable *table, const TesseraRiState *state, int seat,
                                   TesseraMjGroup group, bool *marked) {
    bool run = group.kind == TESSERA_MJ_RUN, quad = group.kind == TESSERA_MJ_QUAD;
    TesseraRiTile tiles[TESSERA_MJ_COPIES] = {0};
    int taken = 0, feeder = group.called ? seat_before(state, seat) : 0;
    for (int i = 0, reds = group.reds; i < 3 + quad; i++) {
        int type = group.type + run * i;
        tiles[i] =
            (TesseraRiTile)(type_is_five(type) && reds-- > 0 ? red_five(type_suit(type)) : type);
        for (int steps = run ? 3 : 1; group.called && steps < player_count(&state->rules);
             steps++) {
            int giver = seat_after(&state->rules, seat, steps);
            const TypedPlayer *other = typed_player(table, state, giver);
            for (int j = 0; j < other->discard_count; j++)
                if (other->discards[j].called && other->discards[j].tile == tiles[i])
                    taken = i, feeder = giver, *marked = true;
        }
    }
    int quad_kind = group.called ? TESSERA_RI_OPEN_QUAD : TESSERA_RI_CONCEALED_QUAD;
    TesseraRiAction meld = {(uint8_t)(quad  ? quad_kind
                                      : run ? TESSERA_RI_CHI
                                            : TESSERA_RI_PON),
                            (uint8_t)seat, (uint8_t)feeder, .tile = tiles[taken]};
    for (int i = 0; i < 2 + quad; i++)
        meld.consumed[i] = tiles[i + (i >= taken)];
    return meld;
}

static TesseraStatus seat_player(const TypedTable *table, int seat, TesseraRiState *state,
                                 TesseraError *error) {
    const TypedPlayer *typed = typed_player(table, state, seat);
    TesseraRiPlayer *player = &state->players[seat];
    bool declared_last = false;
    for (int i = 0; i < typed->hand.meld_count; i++) {
        bool marked = false;
        TesseraRiAction meld = meld_action(table, state, seat, typed->hand.melds[i], &marked);
        player->melds[player->meld_count++] = meld;
        if (marked && player->liable == TESSERA_RI_NOBODY && tsr_ri_makes_liable(state, meld))
            player->liable = (int8_t)meld.target;
        player->open |= kind_is_call(meld.kind);
        state->quads += kind_is_quad(meld.kind);
        state->uninterrupted = false;
        tiles_add_meld(&state->visible, meld);
    }
    player->norths = (uint8_t)typed->norths;
    tiles_add(&state->visible, TESSERA_MJ_NORTH, typed->norths);
    state->uninterrupted &= !typed->norths;
    for (int i = 0; i < typed->discard_count; i++) {
        TesseraRiDiscard discard = typed->discards[i];
        if (discard.riichi && (player->riichi || player->open))
            return REFUSE_TABLE(
                error, "[illegal_riichi] %s cannot declare riichi twice, or with a called meld",
                wind_names[seat_wind(state, seat)]);
        discard.tsumogiri |= player->riichi;
        player->discards[player->discard_count++] = discard;
        player->discarded |= type_bit(tile_type(discard.tile));
        player->riichi |= discard.riichi;
        declared_last = discard.riichi;
        if (!discard.called) tiles_add(&state->visible, discard.tile, 1);
    }
    player->hidden = !typed->has_hand;
    player->ippatsu = declared_last && !state->rules.no_ippatsu;
    bool unpaid = declared_last && seat_wind(state, seat) == table->offering;
    int sticks = player->riichi && !unpaid;
    state->riichi_pending |= unpaid;
    state->sticks += (uint8_t)sticks;
    state->scores[seat] =
        typed->has_score ? typed->score : state->scores[seat] - sticks * STICK_POINTS;
    return TESSERA_OK;
}

/* Goes back through the discards from the one that `latest` made. */
static void find_passed(TesseraRiState *state, int latest, bool latest_is_open) {
    TesseraMjTypes since = 0;
    bool hand_changed[SEATS] = {false};
    int players = player_count(&state->rules);
    for (int back = 0, seat = latest; back < players * TESSERA_RI_MOST_DISCARDS;
         back++, seat = seat_before(state, seat)) {
        TesseraRiPlayer *player = &state->players[seat];
        int index = player->discard_count - 1 - back / players;
        if (index < 0) continue;
        TesseraRiDiscard discard = player->discards[index];
        if (back < players || discard.riichi) player->passed = since;
        if (!hand_changed[seat]) player->passed_unchanged = since;
        hand_changed[seat] |= !discard.tsumogiri;
        if (back || !latest_is_open) since |= type_bit(tile_type(discard.tile));
    }
}

static int draws_left(const TesseraRiState *state, int seat, bool has_drawn) {
    int draws = has_drawn, own = state->players[seat].discard_count, others = -own;
    for (const TesseraRiPlayer *player = state->players; player < state->players + SEATS;
         player++) {
        others += player->discard_count;
        draws += player->discard_count + player->norths;
        for (int i = 0; i < player->meld_count; i++)
            draws += player->melds[i].kind == TESSERA_RI_CONCEALED_QUAD
                         ? 1
                         : -!kind_is_quad(player->melds[i].kind);
    }
    /* The others' discards may have been left out. */
    if (others < own) draws += opponent_count(&state->rules.scoring) * own - others;
    return max_int(live_wall(&state->rules) - max_int(draws, 1), 0);
}

static TesseraStatus deal_hand(const TypedTable *table, int seat, TesseraRiState *state,
                               TesseraError *error) {
    TesseraMjHand hand = typed_player(table, state, seat)->hand;
    TesseraRiPlayer *player = &state->players[seat];
    int drawn = table->drawn, size = tessera_mj_hand_size(&hand);
    bool answers = table->offering != TESSERA_MJ_NONE;
    if (size == TESSERA_MJ_FULL_SIZE && !answers) {
        for (int tile = 0; table->drawn == TESSERA_MJ_NONE && tile < TESSERA_RI_TILES; tile++)
            if (tiles_copies(&hand.concealed, tile)) drawn = tile;
        if (!tiles_copies(&hand.concealed, drawn))
            return REFUSE_TABLE(error,
                                "[table_drawn_tile] the drawn tile is not among the hand's 14");
        if (player->riichi && table->drawn == TESSERA_MJ_NONE)
            return REFUSE_TABLE(
                error,
                "[table_drawn_tile] after riichi, say which tile was drawn, as in 'drawn 5p'");
        tiles_add(&hand.concealed, drawn, -1);
    } else if (size != TESSERA_RI_DEALT_TILES || answers == (drawn != TESSERA_MJ_NONE)) {
        return REFUSE_TABLE(error,
                            "[table_hand_size] the hand needs 14 tiles, a meld counting as 3; or "
                            "13, and either 'drawn TILE' or 'from WIND' for a discard to answer");
    }
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++)
        for (int copies = tiles_copies(&hand.concealed, tile); copies > 0; copies--)
            player_gain(player, tile);
    tsr_ri_measure(&state->rules, player);
    if (player->riichi && player->shanten)
        return REFUSE_TABLE(error, "[riichi_not_ready] a hand in riichi must be tenpai");
    state->turn =
        (uint8_t)(answers ? seat_after(&state->rules, dealer_of(state), table->offering) : seat);
    state->phase = answers ? TESSERA_RI_DISCARDED : TESSERA_RI_TO_DISCARD;
    if (!answers) {
        player_gain(player, drawn);
        state->last =
            (TesseraRiAction){TESSERA_RI_DRAW, (uint8_t)seat, .tile = (TesseraRiTile)drawn};
        return TESSERA_OK;
    }
    const TesseraRiPlayer *giver = &state->players[state->turn];
    if (giver == player || !giver->discard_count ||
        giver->discards[giver->discard_count - 1].called)
        return REFUSE_TABLE(
            error, "[table_from] 'from' must name another player, whose last discard is answered");
    TesseraRiDiscard last = giver->discards[giver->discard_count - 1];
    state->last = (TesseraRiAction){TESSERA_RI_DISCARD, state->turn, .tile = last.tile,
                                    .tsumogiri = last.tsumogiri};
    return TESSERA_OK;
}

static TesseraStatus check_copies(const TesseraRiState *state, int seat, TesseraError *error) {
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++) {
        int limit = tessera_ri_rules_copies(&state->rules, tile);
        int copies = tiles_copies(&state->visible, tile) +
                     tiles_copies(&state->players[seat].concealed, tile);
        if (copies > limit)
            return REFUSE_TABLE(error,
                                "[too_many_copies] there are %d of {tile:%s}, and these rules have "
                                "{most:%d}%s",
                                copies, tessera_ri_tile_name(tile), limit,
                                limit ? "; mark a called discard with ^" : "");
    }
    if (state->quads > MOST_QUADS || state->indicator_count != indicators_due(state))
        return REFUSE_TABLE(error, "[table_indicators] give a line of indicators: one%s",
                            state->rules.no_quad_dora ? "" : ", and one more for each kan");
    return TESSERA_OK;
}

/* Whether `total` is exactly what some game starts with, though not this one. */
static bool is_usual_total(int total, int players) {
    return total % (5000 * players) == 0 && total >= 20000 * players && total <= 50000 * players;
}

/* Scores are often typed roughly, or as they were before a riichi. A slip of a digit is far larger. */
static TesseraStatus check_scores(const TypedTable *table, const TesseraRiState *state,
                                  TesseraError *error) {
    enum { LEEWAY = 5000 };
    const TesseraRiRules *rules = &state->rules;
    int players = player_count(rules), due = players * starting_points(rules);
    int typed = 0, sum = 0, largest = 0, sticks = state->sticks * STICK_POINTS;
    for (int wind = 0; wind < players; wind++) {
        const TypedPlayer *player = &table->players[wind];
        if (player->score < 0 && !rules->no_bankruptcy)
            return REFUSE_TABLE(
                error,
                "[game_over] the game is over{detail: under these rules, as %s is below zero}",
                wind_names[wind]);
        typed += player->has_score;
        sum += player->score;
        largest = max_int(largest, abs(player->score));
    }
    bool too_low = typed > 1 && largest < STICK_POINTS;
    bool too_high = sum > (rules->no_bankruptcy ? 2 * due : due + LEEWAY);
    if (typed == players) {
        if (is_usual_total(sum, players) || is_usual_total(sum + sticks, players))
            return TESSERA_OK;
        too_low = sum + sticks < due - LEEWAY;
        too_high = sum > due + LEEWAY;
    }
    if (!too_low && !too_high) return TESSERA_OK;
    return REFUSE_TABLE(
        error,
        "[table_scores] the scores add up to {stated:%d}, and the game has {due:%d} points: %s",
        sum, due,
        largest < STICK_POINTS ? "give them in full, not in hundreds"
        : too_high             ? "has one a zero too many?"
                               : "has one a zero too few?");
}

TesseraStatus tsr_ri_typed_state(const TypedTable *table, TesseraRiState *state, int *seat,
                                 TesseraError *error) {
    int hands = 0;
    state->round = (uint8_t)table->round;
    state->counters = (uint8_t)table->counters;
    state->uninterrupted = true;
    for (int each = 0; each < player_count(&state->rules); each++) {
        TRY(seat_player(table, each, state, error));
        if (!state->players[each].hidden) *seat = each, hands++;
    }
    if (hands != 1)
        return REFUSE_TABLE(error,
                            "[table_one_hand] give one hand: that of the player who decides");
    if (table->sticks != TESSERA_MJ_NONE) state->sticks = (uint8_t)table->sticks;
    for (int i = 0; i < table->indicator_count; i++) {
        state->indicators[state->indicator_count++] = table->indicators[i];
        tiles_add(&state->visible, table->indicators[i], 1);
    }
    state->indicators_in_force = state->indicator_count;
    TRY(check_scores(table, state, error));
    TRY(deal_hand(table, *seat, state, error));
    bool answers = state->phase == TESSERA_RI_DISCARDED;
    find_passed(state, answers ? state->turn : seat_before(state, *seat), answers);
    state->wall = (uint8_t)(table->wall == TESSERA_MJ_NONE ? draws_left(state, *seat, !answers)
                                                           : table->wall);
    /* Nobody has discarded before a first draw, which earns its own yaku. */
    state->uninterrupted &= state->wall >= live_wall(&state->rules) - player_count(&state->rules);
    return check_copies(state, *seat, error);
}
