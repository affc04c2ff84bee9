/* A deal is set against others that could have come in its place, each judged as a first turn. Any
 * bias in the network's view of a fresh hand then cancels. */
#include <string.h>

#include "base/random.h"
#include "riichi/review/worth.h"

enum { OTHER_DEALS = 12, HAND_SIZE = TESSERA_RI_DEALT_TILES + 1, ALL_TILES = 136 };

static float first_turn_value(const TesseraRiRules *rules, TesseraRiEvent deal, int seat,
                              const TesseraRiTile *tiles, const TesseraRiEngineOptions *options) {
    memcpy(deal.deal.hands[seat], tiles, TESSERA_RI_DEALT_TILES);
    TesseraRiEvent draw = {
        .action = {TESSERA_RI_DRAW, (uint8_t)seat, .tile = tiles[HAND_SIZE - 1]}};
    TesseraRiState state;
    TesseraRiAnalysis analysis;
    tessera_ri_state_start(&state, rules, NULL);
    tessera_ri_state_apply(&state, &deal, NULL);
    state.turn = (uint8_t)seat;
    tessera_ri_state_apply(&state, &draw, NULL);
    bool judged = tessera_ri_analyze(&state, seat, options, &analysis, NULL) == TESSERA_OK;
    return judged ? analysis.options[0].value : 0;
}

/* Swaps the first `tile` at or after `place` into it. */
static void bring(TesseraRiTile *wall, int place, int tile) {
    int found = place;
    while (found < ALL_TILES - 1 && wall[found] != tile)
        found++;
    wall[found] = wall[place];
    wall[place] = (TesseraRiTile)tile;
}

static void shuffle_into(TesseraRiTile *wall, int first, int last, Random *random) {
    for (int place = first; place <= last; place++)
        bring(wall, place, wall[place + (int)random_below(random, (uint32_t)(ALL_TILES - place))]);
}

float tsr_ri_deal_luck(const TesseraRiRules *rules, const TesseraRiEvent *deal, int seat,
                       int first_draw, const TesseraRiEngineOptions *options) {
    TesseraRiTile wall[ALL_TILES];
    for (int i = 0; i < ALL_TILES; i++) {
        int type = i / TESSERA_MJ_COPIES;
        bool red = !rules->no_red_fives && type_is_five(type) && i % TESSERA_MJ_COPIES == 0;
        wall[i] = (TesseraRiTile)tile_of_type(type, red);
    }
    /* The indicator comes first, and then the hand. */
    bring(wall, 0, deal->deal.indicator);
    uint64_t held = 0;
    for (int tile = 0, place = 1; tile < TESSERA_RI_TILES; tile++)
        for (int i = 0; i < TESSERA_RI_DEALT_TILES; i++) {
            if (deal->deal.hands[seat][i] != tile) continue;
            bring(wall, place++, tile);
            held |= type_bit(tile);
        }
    if (first_draw != TESSERA_RI_HIDDEN) bring(wall, HAND_SIZE, first_draw);
    Random random = random_start(held, deal->deal.indicator);
    if (first_draw == TESSERA_RI_HIDDEN) shuffle_into(wall, HAND_SIZE, HAND_SIZE, &random);
    float luck = first_turn_value(rules, *deal, seat, wall + 1, options);
    for (int other = 0; other < OTHER_DEALS; other++) {
        shuffle_into(wall, 1, HAND_SIZE, &random);
        luck -= first_turn_value(rules, *deal, seat, wall + 1, options) / OTHER_DEALS;
    }
    return luck;
}
