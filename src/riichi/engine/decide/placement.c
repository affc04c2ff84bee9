#include "riichi/engine/decide/placement.h"

#include "base/random.h"
#include "mahjong/scoring/value.h"
#include "riichi/settle.h"

/* Of wins. */
static const float TSUMO_SHARE = 0.43F;

/* A hand whose ending is still open. */
typedef struct {
    const Forecaster *forecaster;
    const TesseraRiState *state;
    Standing standing;
    int seat, opponents;
} OpenHand;

static void pay(Standing *standing, int payer, int winner, float points) {
    int rounded = round_payment((int)points);
    standing->scores[payer] -= rounded;
    standing->scores[winner] += rounded;
}

/* The payer is the winner for a tsumo. */
static Forecast after_win(const OpenHand *hand, int winner, int payer, float size) {
    Standing standing = hand->standing;
    int dealer = dealer_of(hand->state);
    float honba = (float)(hand->state->counters * counter_points(&hand->state->rules.scoring));
    const TesseraRiPlayer *player = &hand->state->players[winner];
    bool shown = winner != hand->seat && shows_yakuman(player);
    if (shown) size = YAKUMAN_SIZE;
    if (shown && player->liable != TESSERA_RI_NOBODY) {
        float half = size * dealer_factor(hand->state, winner) / 2;
        int other = payer == winner ? player->liable : payer;
        pay(&standing, player->liable, winner, half);
        pay(&standing, other, winner, half);
        pay(&standing, hand->state->rules.discarder_pays_counters ? other : player->liable, winner,
            honba);
    } else if (payer != winner)
        pay(&standing, payer, winner, size * dealer_factor(hand->state, winner) + honba);
    else
        for (int each = 0; each <= hand->opponents; each++)
            pay(&standing, each, winner,
                size / (each == dealer || winner == dealer ? 2.0F : 4.0F) +
                    honba / (float)hand->opponents);
    standing.scores[winner] += standing.sticks * STICK_POINTS;
    standing.sticks = 0;
    standing.dealer_stays = winner == dealer && stays_after_own_win(&hand->state->rules);
    return tsr_ri_forecast_after(hand->forecaster, &hand->state->rules, standing, hand->seat);
}

/* Adds a ron from any opponent, by `weight` in all. */
static void add_own_ron(const OpenHand *hand, float size, float weight, Forecast *sum) {
    for (int i = 1; i <= hand->opponents; i++)
        forecast_add(
            sum, weight / (float)hand->opponents,
            after_win(hand, hand->seat, seat_after(&hand->state->rules, hand->seat, i), size));
}

static Forecast after_exhaustion(const OpenHand *hand, unsigned tenpai_from_own) {
    TesseraRiResult result = {.ending = TESSERA_RI_EXHAUSTED};
    result.ready =
        (tenpai_from_own << hand->seat | tenpai_from_own >> (hand->opponents + 1 - hand->seat)) &
        player_seats(&hand->state->rules);
    tsr_ri_pay_draw(hand->state, &result);
    Standing standing = hand->standing;
    for (int seat = 0; seat < SEATS; seat++)
        standing.scores[seat] += result.deltas[seat];
    standing.dealer_stays =
        stays_after_exhaustion(&hand->state->rules, result.ready >> dealer_of(hand->state) & 1);
    return tsr_ri_forecast_after(hand->forecaster, &hand->state->rules, standing, hand->seat);
}

static void put_stick(OpenHand *hand, int seat) {
    hand->standing.scores[seat] -= STICK_POINTS;
    hand->standing.sticks++;
}

/* Over a spread of endings, since near the game's end any one of them may hide the change. */
static Forecast typical_loss(const OpenHand *hand) {
    Forecast sum = {0};
    for (int i = 1; i <= hand->opponents; i++) {
        int winner = seat_after(&hand->state->rules, hand->seat, i);
        forecast_add(&sum, 1 / (float)(hand->opponents + 1),
                     after_win(hand, winner, winner, loss_sizes[i - 1]));
    }
    forecast_add(&sum, 1 / (float)(hand->opponents + 1), after_exhaustion(hand, 1));
    return sum;
}

/* What a ron and a tsumo of so many basic points are worth. Only in the last hand do a few hundred
 * points decide a place, so elsewhere both are read off the sizes. */
static void value_basic_points(const OpenHand *hand, const PlacementValues *values,
                               const Ladder *ladder, int basic, float *ron, float *tsumo) {
    Forecast forecast = {0};
    float size = 4 * (float)basic, shares[WIN_SIZES] = {0};
    if (hand->state->round >= last_round(&hand->state->rules)) {
        add_own_ron(hand, size, 1, &forecast);
        *ron = ladder_value(ladder, forecast);
        *tsumo = ladder_value(ladder, after_win(hand, hand->seat, hand->seat, size));
        return;
    }
    spread_over_sizes(win_sizes, WIN_SIZES, size, 1, shares);
    for (int i = 0; i < WIN_SIZES; i++)
        forecast_add(&forecast, shares[i], values->own_win[i]);
    *ron = *tsumo = ladder_value(ladder, forecast);
}

static void value_wins(const OpenHand *hand, const Ladder *ladder, PlacementValues *values) {
    enum { HANS = MOST_HAN + 5 };
    float ron[HANS][FU_CLASSES], tsumo[HANS][FU_CLASSES], last_ron = 0, last_tsumo = 0;
    for (int han = 0, last_basic = 0; han < HANS; han++)
        for (int fu = 0; fu < FU_CLASSES; fu++) {
            int basic =
                tsr_basic_points(&hand->state->rules.scoring, max_int(han, 1), class_fu[fu]);
            if (basic != last_basic)
                value_basic_points(hand, values, ladder, basic, &last_ron, &last_tsumo);
            ron[han][fu] = last_ron, tsumo[han][fu] = last_tsumo, last_basic = basic;
        }
    /* The chances that ippatsu and ura dora add no han, one and two. */
    static const float by_rules[][3] = {
        {0.55F, 0.32F, 0.13F}, {0.82F, 0.18F}, {0.67F, 0.23F, 0.1F}, {1}};
    const float *lucky = by_rules[hand->state->rules.no_ura + 2 * hand->state->rules.no_ippatsu];
    for (int han = 0; han <= MOST_HAN; han++)
        for (int fu = 0; fu < FU_CLASSES; fu++) {
            int fewer = max_int(fu - 1, 0); /* a closed tsumo has a han more, and ten fu fewer */
            float riichi = 0;
            for (int more = 0; more < 3; more++)
                riichi +=
                    lucky[more] * 0.5F * (ron[han + 1 + more][fu] + tsumo[han + 2 + more][fewer]);
            values->wins.of[0][han][fu] = 0.65F * ron[han][fu] + 0.35F * tsumo[han + 1][fewer];
            values->wins.of[1][han][fu] = 0.6F * ron[han][fu] + 0.4F * tsumo[han][fu];
            values->wins.of[2][han][fu] = riichi;
        }
}

uint64_t tsr_ri_placement_key(const TesseraRiState *state, int seat) {
    int declarer = state->riichi_pending && state->turn != seat ? 1 + state->turn : 0;
    uint64_t key =
        (uint64_t)state->round << 24 | state->counters << 16 | state->sticks << 8 | declarer;
    for (int each = 0; each < SEATS; each++)
        key = mix_bits(key + 1) + (uint32_t)state->scores[each] +
              (shows_yakuman(&state->players[each])
                   ? (uint64_t)(2 + state->players[each].liable) << 32
                   : 0);
    return key;
}

void tsr_ri_find_placement_values(const Forecaster *forecaster, const TesseraRiState *state,
                                  int seat, bool own_stick, const Ladder *ladder,
                                  PlacementValues *values) {
    OpenHand hand = {forecaster, state, tsr_ri_standing(state), seat,
                     player_count(&state->rules) - 1};
    *values = (PlacementValues){0};
    if (state->riichi_pending && state->turn != seat) put_stick(&hand, state->turn);
    if (own_stick) put_stick(&hand, seat);
    /* A win's size is what it pays in all, and the empty seat pays no share of a tsumo. */
    float tsumo_factor = !is_sanma(&state->rules) ? 1 : seat == dealer_of(state) ? 1.5F : 4.0F / 3;
    for (int size = 0; size < WIN_SIZES; size++) {
        Forecast *win = &values->own_win[size];
        forecast_add(win, TSUMO_SHARE,
                     after_win(&hand, seat, seat, tsumo_factor * win_sizes[size]));
        add_own_ron(&hand, win_sizes[size], 1 - TSUMO_SHARE, win);
    }
    for (int i = 0; i < hand.opponents; i++) {
        int winner = seat_after(&state->rules, seat, i + 1);
        values->yakuman_deal_in[i] = after_win(&hand, winner, seat, YAKUMAN_SIZE);
        for (int size = 0; size < LOSS_SIZES; size++) {
            float points = loss_sizes[size];
            values->deal_in[i][size] = after_win(&hand, winner, seat, points);
            values->drawn_win[i][size] = after_win(&hand, winner, winner, points);
            for (int steps = 1; steps < hand.opponents; steps++)
                forecast_add(
                    &values->other_deals_in[i][size], 1 / (float)(hand.opponents - 1),
                    after_win(&hand, winner,
                              seat_after(&state->rules, seat, (i + steps) % hand.opponents + 1),
                              points));
        }
    }
    for (unsigned tenpai = 0; tenpai <= player_seats(&state->rules); tenpai++)
        values->exhausted[tenpai] = after_exhaustion(&hand, tenpai);
    if (ladder) value_wins(&hand, ladder, values);
    Forecast kept = typical_loss(&hand);
    put_stick(&hand, seat);
    values->stick = typical_loss(&hand);
    forecast_add(&values->stick, -1, kept);
}

/* An opponent who is not tenpai yet may still be by the end. */
static void weigh_exhaustion(const TesseraRiState *state, const PlacementValues *values,
                             const Threats *threats, Payoffs *payoffs) {
    float comes_tenpai = 0.35F * (float)min_int(state->wall, 20) / 20;
    int opponents = player_count(&state->rules) - 1;
    for (unsigned others = 0; others < 1U << opponents; others++) {
        float chance = 1;
        for (int i = 0; i < opponents; i++) {
            float noten = (1 - threats->of[i].tenpai) * (1 - comes_tenpai);
            chance *= others >> i & 1 ? 1 - noten : noten;
        }
        forecast_add(&payoffs->after[ENDS_TENPAI], chance, values->exhausted[2 * others + 1]);
        forecast_add(&payoffs->after[ENDS_NOTEN], chance, values->exhausted[2 * others]);
    }
}

void tsr_ri_find_payoffs(const TesseraRiState *state, const PlacementValues *values,
                         const Threats *threats, Payoffs *payoffs) {
    *payoffs = (Payoffs){0};
    for (int size = 0; size < WIN_SIZES; size++)
        payoffs->after[OWN_WIN + size] = values->own_win[size];
    /* Anyone may yet win, and the more so the longer the hand has to run. */
    float anyone = 0.02F + 0.005F * state->wall, total = 0;
    int opponents = player_count(&state->rules) - 1;
    for (int i = 0; i < opponents; i++)
        total += anyone + threats->of[i].tenpai;
    for (int i = 0; i < opponents; i++) {
        const Threat *threat = &threats->of[i];
        float share = (anyone + threat->tenpai) / total;
        for (int size = 0; size < LOSS_SIZES; size++) {
            float chance = share * threat->sizes[size];
            forecast_add(&payoffs->after[DEAL_IN + size], share, values->deal_in[i][size]);
            forecast_add(&payoffs->after[OTHER_DRAWS_WIN], chance, values->drawn_win[i][size]);
            forecast_add(&payoffs->after[OTHER_DEALS_IN], chance, values->other_deals_in[i][size]);
        }
    }
    weigh_exhaustion(state, values, threats, payoffs);
    payoffs->after[STICK_LOST] = values->stick;
}
