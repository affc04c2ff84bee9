#include "mahjong/advice/payoff.h"

enum { MOST_INDICATORS = 5, URA_OUTCOMES = TOP_HAN };

struct Worth {
    TesseraMjTypes valued; /* the winning tiles that `han` and `fu_row` are filled in for */
    /* With the dora, without riichi. A yakuman has row 0, and a win with no yaku no han. */
    uint8_t han[TESSERA_MJ_TYPES], fu_row[TESSERA_MJ_TYPES];
    uint8_t ura_outcomes;
    float ura_chances[]; /* of 0, 1, 2 and more han */
};

static int count_dora(const Payoffs *payoffs, const uint8_t *counts, TesseraMjTypes types) {
    int dora = 0;
    while (types) {
        int type = pop_bit(&types);
        dora += counts[type] * payoffs->question->options->dora.counts[type];
    }
    return dora;
}

static void tabulate_points(Payoffs *payoffs) {
    const TesseraMjAdviceOptions *options = payoffs->question->options;
    for (int row = 1; row < FU_ROWS; row++)
        for (int han = 1; han < TOP_HAN + LANE_COUNT; han++) {
            int basic = tsr_basic_points(&options->rules, han, row == 1 ? 25 : 10 * row);
            payoffs->points[row][han] = (float)tsumo_points(basic, options->seat == 0);
        }
}

bool tsr_payoffs_start(Payoffs *payoffs, const Question *question, const Targets *targets,
                       Budget *budget) {
    const TesseraMjAdviceOptions *options = question->options;
    TesseraMjWin win = {.tsumo = true, .seat = options->seat, .round = options->round};
    TesseraMjHand melds = *question->hand;
    melds.concealed = (TesseraMjTiles){0};
    *payoffs = (Payoffs){.question = question,
                         .targets = targets,
                         .budget = budget,
                         .setting = tsr_win_setting(question->hand, &win, &options->rules),
                         .melded = tessera_mj_hand_tiles(&melds)};
    if (options->payoff != TESSERA_MJ_PAYOFF_RIICHI) return true;

    const uint8_t *reds = payoffs->melded.reds;
    payoffs->can_declare = !payoffs->setting.melds.called;
    payoffs->melded_han =
        count_dora(payoffs, payoffs->melded.counts, ALL_TYPES) + reds[0] + reds[1] + reds[2];
    if (payoffs->can_declare && !options->no_ura)
        payoffs->ura_indicators =
            max_int(1, min_int(tessera_mj_tiles_count(&options->dora), MOST_INDICATORS));
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        payoffs->indicator_of[tessera_mj_indicator_dora(type)] = type;
    tabulate_points(payoffs);
    payoffs->worths = tsr_budget_block(budget, targets->count * sizeof(Worth *));
    if (payoffs->worths) memset(payoffs->worths, 0, targets->count * sizeof(Worth *));
    return payoffs->worths;
}

static void unpack(const Target *target, uint8_t counts[TESSERA_MJ_TYPES]) {
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        counts[type] = target_count(target, type);
}

/* Adds `ways` for each choice of `picks` indicators that show at most `shown` tiles each. */
static void count_ura_ways(const int *indicators, int shown, int picks, int han, float ways,
                           float *by_han) {
    for (int taken = 0; taken <= picks && ways > 0; taken++) {
        if (taken == picks)
            by_han[min_int(han + taken * shown, URA_OUTCOMES - 1)] += ways;
        else if (shown > 0)
            count_ura_ways(indicators, shown - 1, picks - taken, han + taken * shown, ways, by_han);
        ways *= (float)(indicators[shown] - taken) / (float)(taken + 1);
    }
}

/* The indicators are among the unseen tiles that the hand did not draw. Gives how many of
 * `chances` matter. */
static int find_ura_chances(const Payoffs *payoffs, const Readings *readings, int drawn,
                            float chances[URA_OUTCOMES]) {
    const Question *question = payoffs->question;
    int pool = question->unseen - drawn, picks = min_int(payoffs->ura_indicators, pool);
    int indicators[TESSERA_MJ_COPIES + 1] = {pool}; /* by how many of the hand's tiles they show */
    for (TesseraMjTypes types = readings->types | payoffs->setting.melds.types; types && picks;) {
        int type = pop_bit(&types), indicator = payoffs->indicator_of[type];
        int taken = readings->counts[indicator] - question->hand->concealed.counts[indicator];
        int left = question->live[indicator] - max_int(taken, 0);
        indicators[readings->counts[type] + payoffs->melded.counts[type]] += left;
        indicators[0] -= left;
    }
    float each = 1;
    for (int pick = 0; pick < picks; pick++)
        each *= (float)(pick + 1) / (float)(pool - pick);
    count_ura_ways(indicators, TESSERA_MJ_COPIES, picks, 0, each, chances);
    int outcomes = URA_OUTCOMES;
    while (outcomes > 1 && chances[outcomes - 1] == 0)
        outcomes--;
    return outcomes;
}

/* Values a win on `tile`, and at the first visit on every tile that the target needs. */
static Worth *appraise(Payoffs *payoffs, uint32_t target, int tile) {
    const Aim *aim = &payoffs->targets->aims[target];
    uint8_t counts[TESSERA_MJ_TYPES];
    unpack(&payoffs->targets->targets[target], counts);
    CompleteHand hand;
    tsr_complete_hand(&payoffs->setting, counts, &hand);
    Worth *worth = payoffs->worths[target];
    if (!worth) {
        float chances[URA_OUTCOMES] = {0};
        int outcomes = find_ura_chances(payoffs, &hand.readings, (int)aim->distance, chances);
        worth = budget_take(payoffs->budget, sizeof *worth + outcomes * sizeof(float));
        if (!worth) return NULL;
        *worth = (Worth){.ura_outcomes = outcomes};
        memcpy(worth->ura_chances, chances, outcomes * sizeof(float));
    }
    int dora = payoffs->melded_han + count_dora(payoffs, counts, hand.readings.types);
    TesseraMjTypes tiles = ((aim->fit & ALL_TYPES) | type_bit(tile)) & ~worth->valued;
    worth->valued |= tiles;
    while (tiles) {
        int type = pop_bit(&tiles);
        HandValue value = tsr_best_value(&payoffs->setting, &hand, type);
        worth->han[type] = value.han && value.fu ? min_int(value.han + dora, TOP_HAN) : value.han;
        worth->fu_row[type] = value.fu == 25 ? 1 : value.fu / 10;
    }
    return payoffs->worths[target] = worth;
}

static Lanes riichi_payoff(Payoffs *payoffs, uint32_t target, int tile, int reds, bool riichi) {
    const Worth *worth = payoffs->worths[target];
    if (!worth || !(worth->valued & type_bit(tile))) worth = appraise(payoffs, target, tile);
    Lanes sum = {0};
    if (!worth || !worth->han[tile]) return sum;
    int han = worth->han[tile], yakuman = han / YAKUMAN_HAN;
    if (!worth->fu_row[tile])
        return sum +
               (float)tsumo_points(yakuman * YAKUMAN_BASIC, !payoffs->question->options->seat);
    const float *points = payoffs->points[worth->fu_row[tile]];
    if (!riichi) return lanes_load(points + min_int(han + reds, TOP_HAN));
    for (int ura = 0; ura < worth->ura_outcomes; ura++)
        sum +=
            worth->ura_chances[ura] * lanes_load(points + min_int(han + reds + 1 + ura, TOP_HAN));
    return sum;
}

static float dora_payoff(const Payoffs *payoffs, const Target *target) {
    int dora = 0, pairs = 0, orphans = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        int count = target_count(target, type);
        if (payoffs->question->options->dora.counts[type])
            dora += count + payoffs->melded.counts[type];
        pairs += count == 2;
        orphans += count > 0 && ORPHAN_TYPES & type_bit(type);
    }
    int factor = pairs == 7 ? 7 : orphans == 13 ? 13 : 1;
    return (float)(factor << dora);
}

Lanes tsr_payoff(Payoffs *payoffs, uint32_t target, int tile, int reds, bool riichi) {
    TesseraMjPayoff payoff = payoffs->question->options->payoff;
    if (payoff == TESSERA_MJ_PAYOFF_RIICHI)
        return riichi_payoff(payoffs, target, tile, reds, riichi);
    if (payoff == TESSERA_MJ_PAYOFF_WIN) return (Lanes){0} + 1;
    return (Lanes){0} + dora_payoff(payoffs, &payoffs->targets->targets[target]);
}
