#include "riichi/luck/luck.h"

#include "mahjong/scoring/value.h"
#include "riichi/engine/decide/forecast.h"
#include "riichi/luck/race.h"
#include "riichi/settle.h"

/* A tsumo and ippatsu may each add one to the sure han. */
enum { HANS = MOST_SURE_HAN + 2 + MORE_HAN, USUAL_TSUMO_FU = 30, USUAL_RON_FU = 35 };

/* The seat's chances of each final place after each way in which a hand can end. */
typedef struct {
    Places exhausted[1 << SEATS];   /* by who is tenpai */
    Places won[SEATS][HANS][SEATS]; /* by winner, han and payer */
    /* The same over the han that a runner may yet add, worked out as they are needed. */
    Places mixed[SEATS][STAGES][2][HANS][SEATS];
    uint32_t known[SEATS][STAGES][2];
} Endings;

typedef struct {
    int seat, players;
    TesseraRiState state;
    Race race;
    Endings endings;
    Places luck;
} Count;

/* With no network, so that a match's figures do not change with the built-in one. */
static Places places_after(const Count *count, const TesseraRiResult *result, unsigned winners) {
    const TesseraRiState *state = &count->state;
    Standing standing = tsr_ri_standing(state);
    for (int seat = 0; seat < count->players; seat++)
        standing.scores[seat] += result->deltas[seat];
    int dealer = dealer_of(state);
    standing.dealer_stays =
        winners ? winners >> dealer & 1 && stays_after_own_win(&state->rules)
                : stays_after_exhaustion(&state->rules, result->ready >> dealer & 1);
    standing.drawn = !winners;
    if (winners) standing.sticks = 0;
    TesseraRiRules rules = state->rules;
    if (tsr_ri_game_ends(&rules, &standing)) {
        int order[SEATS];
        Places places = {0};
        tessera_ri_rules_places(&rules, standing.scores, order);
        places[order[count->seat]] = 1;
        return places;
    }
    if (!standing.dealer_stays) standing.round = round_after(&rules, standing.round);
    /* Three players are as four, of whom one is hopelessly behind. */
    if (is_sanma(&rules)) standing.scores[SEATS - 1] = -MOST_STARTING_POINTS;
    rules.scoring.three_players = false;
    return tsr_ri_prior_forecast(&rules, &standing, count->seat).places;
}

static Places places_after_win(Count *count, int winner, int payer, int basic) {
    TesseraRiState *state = &count->state;
    bool deals = winner == dealer_of(state);
    TesseraMjScore score = {.points = round_payment(basic * (deals ? 6 : 4)),
                            .dealer_pays = round_payment(2 * basic),
                            .others_pay = round_payment(basic << deals)};
    TesseraRiResult result = {0};
    int turn = state->turn;
    state->turn = payer;
    tsr_ri_pay_win(state, winner, &score, &result);
    state->turn = turn;
    return places_after(count, &result, 1U << winner);
}

/* At the deal. */
static void find_endings(Count *count) {
    Endings *endings = &count->endings;
    memset(endings->known, 0, sizeof endings->known);
    for (unsigned tenpai = 0; tenpai <= player_seats(&count->state.rules); tenpai++) {
        TesseraRiResult result = {.ending = TESSERA_RI_EXHAUSTED, .ready = tenpai};
        tsr_ri_pay_draw(&count->state, &result);
        endings->exhausted[tenpai] = places_after(count, &result, 0);
    }
    for (int winner = 0; winner < count->players; winner++)
        for (int payer = 0; payer < count->players; payer++)
            for (int han = 0, last = 0; han < HANS; han++) {
                int basic = tsr_basic_points(&count->state.rules.scoring, max_int(han, 1),
                                             payer == winner ? USUAL_TSUMO_FU : USUAL_RON_FU);
                endings->won[winner][han][payer] =
                    basic == last ? endings->won[winner][han - 1][payer]
                                  : places_after_win(count, winner, payer, basic);
                last = basic;
            }
}

/* By payer. */
static const Places *places_if_won(Endings *endings, int winner, const Runner *runner, bool extra) {
    int han = runner->han + extra;
    Places *mixed = endings->mixed[winner][runner->stage][runner->closed][han];
    uint32_t *known = &endings->known[winner][runner->stage][runner->closed];
    for (int payer = 0; payer < SEATS && !(*known >> han & 1); payer++) {
        int least = han + (payer == winner && runner->closed);
        mixed[payer] = (Places){0};
        for (int more = 0; more < MORE_HAN; more++)
            mixed[payer] +=
                race_odds.more_han[runner->stage][more] * endings->won[winner][least + more][payer];
    }
    *known |= 1U << han;
    return mixed;
}

static Places places_after_draw(Count *count, RaceDraw *draw, int tile) {
    const TesseraRiPlayer *players = count->state.players;
    Endings *endings = &count->endings;
    int drawer = draw->seat;
    if (race_draw_wins(draw, tile))
        return places_if_won(endings, drawer, &count->race.runners[drawer],
                             players[drawer].ippatsu || tile_is_red(tile))[drawer];
    RacePosition position;
    race_draw_describe(draw, tile, &position);

    unsigned tenpai = 0;
    Places sum = {0};
    float total = 1;
    for (int winner = 0; winner < count->players; winner++) {
        const Places *won = places_if_won(endings, winner, &position.runners[winner], false);
        float pace = terms_product(race_odds.factors, position.pace[winner]);
        for (int payer = 0; payer < count->players; payer++) {
            float odds = pace * terms_product(race_odds.factors, position.payer[winner][payer]);
            sum += odds * won[payer];
            total += odds;
        }
        tenpai |= !position.runners[winner].shanten << winner;
    }
    Places places = (sum + endings->exhausted[tenpai]) / total;
    for (int i = position.slip_count; i--;) {
        int winner = position.slips[i].winner;
        const Places *won =
            places_if_won(endings, winner, &position.runners[winner], players[winner].ippatsu);
        float odds = terms_product(race_odds.factors, position.slips[i].terms);
        places = (places + odds * won[drawer]) / (1 + odds);
    }
    return places;
}

/* The race makes too much of draws that cannot end it, by about this factor in self-play. */
static float trust_in_draw(const Count *count, int drawer) {
    const Race *race = &count->race;
    if (!race->runners[drawer].shanten) return 1;
    for (int seat = 0; seat < count->players; seat++)
        if (!race->runners[seat].shanten) return 0.8F;
    return 0.7F;
}

/* What the chance of `tile` was short of 1 if it came, or above 0 if it did not. */
static float surprise(const TesseraMjTiles *wall, int size, int tile, int came) {
    return (float)(tile == came) - (float)tiles_copies(wall, tile) / (float)size;
}

static void count_draw(Count *count, TesseraRiAction drawn) {
    const TesseraMjTiles *wall = &count->race.wall;
    RaceDraw draw;
    race_draw_start(&draw, &count->race, &count->state, drawn.actor);
    Places luck = {0};
    float idle_surprise = 0;
    int idle = TESSERA_MJ_NONE, size = tessera_mj_tiles_count(wall);
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++) {
        if (!tiles_copies(wall, tile)) continue;
        float weight = surprise(wall, size, tile, drawn.tile);
        if (draw.telling >> tile & 1)
            luck += weight * places_after_draw(count, &draw, tile);
        else
            idle = tile, idle_surprise += weight;
    }
    if (idle != TESSERA_MJ_NONE) luck += idle_surprise * places_after_draw(count, &draw, idle);
    count->luck += trust_in_draw(count, drawn.actor) * luck;
}

/* The indicators are turned one at a time. */
static void count_ura(Count *count, const TesseraRiEvent *win) {
    int winner = win->action.actor;
    TesseraMjTiles wall = count->race.wall;
    TesseraRiResult result = {0};
    for (int i = 0, size = tessera_mj_tiles_count(&wall); i < win->result.ura_count; i++, size--) {
        result.ura_count++;
        for (int tile = 0; tile < TESSERA_RI_TILES; tile++) {
            if (!tiles_copies(&wall, tile)) continue;
            TesseraMjScore score;
            result.ura[i] = tile;
            tsr_ri_score(&count->state, winner, &result, &score);
            tsr_ri_pay_win(&count->state, winner, &score, &result);
            count->luck += surprise(&wall, size, tile, win->result.ura[i]) *
                           places_after(count, &result, 1U << winner);
        }
        result.ura[i] = win->result.ura[i];
        tiles_add(&wall, result.ura[i], -1);
    }
}

/* The same hands, passed on by any number of seats, were as likely. Each deal is valued after one
 * first draw, the same for all. This leaves the true deal in place. */
static void count_deal(Count *count, const TesseraRiEvent *dealt) {
    const TesseraRiState before = count->state;
    for (int steps = count->players; steps--;) {
        TesseraRiEvent other = *dealt;
        for (int seat = 0; seat < count->players; seat++)
            memcpy(other.deal.hands[seat_after(&before.rules, seat, steps)],
                   dealt->deal.hands[seat], TESSERA_RI_DEALT_TILES);
        count->state = before;
        tessera_ri_state_apply(&count->state, &other, NULL);
        race_see(&count->race, &count->state, &other);
        if (steps == count->players - 1) find_endings(count);
        int tile = TESSERA_MJ_TYPES - 1;
        while (!tiles_copies(&count->race.wall, tile))
            tile--;
        RaceDraw draw;
        race_draw_start(&draw, &count->race, &count->state, count->state.turn);
        count->luck +=
            ((float)!steps - 1 / (float)count->players) * places_after_draw(count, &draw, tile);
    }
}

void riichi_luck(const TesseraRiRules *rules, const TesseraRiEvent *events, size_t length, int seat,
                 float places[TESSERA_RI_SEATS]) {
    Count count = {.seat = seat, .players = player_count(rules)};
    tessera_ri_state_start(&count.state, rules, NULL);
    race_start(&count.race, rules);
    for (const TesseraRiEvent *event = events; event < events + length; event++) {
        int kind = event->action.kind;
        if (kind == TESSERA_RI_START_HAND) {
            count_deal(&count, event);
            continue;
        }
        if (kind == TESSERA_RI_DRAW) count_draw(&count, event->action);
        if (kind == TESSERA_RI_WIN && !count.state.winners) count_ura(&count, event);
        tessera_ri_state_apply(&count.state, event, NULL);
        race_see(&count.race, &count.state, event);
    }
    memcpy(places, &count.luck, sizeof count.luck);
}
