/* The engine's exact search against the advice, asked in full through its public call. */
#include <tessera/mahjong/shanten.h>
#include <tessera/mahjong/study.h>
#include <tessera/riichi.h>

#include "riichi/engine/decide/exact.h"
#include "riichi/engine/decide/options.h"
#include "support/check.h"

static Thought thought;

static void think(const TesseraRiState *state, int seat) {
    static TesseraRiNetwork room;
    static Thinker thinker;
    assert_ok(tsr_ri_thinker_of(&state->rules, NULL, &room, &thinker, NULL));
    thought.candidates.action_count =
        tessera_ri_state_actions(state, seat, thought.candidates.actions);
    tsr_ri_think(&thinker, state, seat, &thought);
}

/* For a hand without melds. */
static const TesseraMjAdvice *advise(const TesseraRiState *state, int seat) {
    static TesseraMjStudy study;
    TesseraMjStudyOptions options = {.advice = {.seen = state->visible,
                                                .discarded = state->players[seat].discarded,
                                                .seat = seat_wind(state, seat),
                                                .fixed_extra = true,
                                                .extra = 1},
                                     .model = TESSERA_MJ_MODEL_TABLE,
                                     .turn = state->players[seat].discard_count + 1};
    memcpy(options.advice.dora.counts, thought.situation.seen.dora, TESSERA_MJ_TYPES);
    TesseraMjHand hand = tessera_ri_state_hand(state, seat);
    assert_ok(tessera_mj_study(&hand, state->wall / SEATS, &options, &study, NULL));
    return &study.advice;
}

static double advised_value(const TesseraMjAdvice *advice, int tile) {
    for (const TesseraMjChoice *each = advice->choices;
         each < advice->choices + advice->choice_count; each++)
        if (tile_of_type(each->discard, each->red) == tile) return each->value;
    fail_msg("the advice lacks tile %d", tile);
    return 0;
}

typedef struct {
    int positions;
    double gaps, errors; /* sums of squares, in points */
} Tally;

static void compare(const TesseraRiState *state, int seat, Thoroughness thoroughness,
                    Tally *tally) {
    think(state, seat);
    Contender contenders[MOST_CONTENDERS];
    int count = tsr_ri_list_contenders(&thought, TESSERA_RI_HIDDEN, contenders);
    if (count < 2) return;
    int64_t nodes = 1000000;
    assert_ok(tsr_ri_search_exactly(&thought, thoroughness, contenders, count, &nodes, NULL));
    const TesseraMjAdvice *advice = advise(state, seat);
    for (const Contender *each = contenders; each < contenders + count; each++) {
        assert_true(each->has[EXACT]);
        double gap = advised_value(advice, each->candidate->discard) -
                     advised_value(advice, contenders->candidate->discard);
        double found = 1000 * (each->value[EXACT] - contenders->value[EXACT]) /
                       (POINTS_KEPT * thought.situation.unit);
        tally->gaps += gap * gap;
        tally->errors += (found - gap) * (found - gap);
    }
    tally->positions++;
}

static void check_gaps(Thoroughness thoroughness, int farthest, double most_error) {
    enum { POSITIONS = 5 };
    Tally tallies[FARTHEST_SELECTIVE + 1] = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        TesseraRiTable table;
        assert_ok(tessera_ri_table_start(&table, NULL, seed, NULL, NULL));
        while (table.state.wall > 30 && !table.state.round && !table.state.counters) {
            const TesseraRiPlayer *player = &table.state.players[table.seat];
            int shanten = tessera_mj_shanten(&player->concealed);
            if (table.state.last.kind == TESSERA_RI_DRAW && !player->riichi &&
                table.state.wall % 5 == 0 && shanten > 0 && shanten <= farthest &&
                tallies[shanten].positions < POSITIONS)
                compare(&table.state, table.seat, thoroughness, &tallies[shanten]);
            TesseraRiAction action;
            assert_ok(tessera_ri_choose(&table.state, table.seat,
                                        &(TesseraRiEngineOptions){.level = TESSERA_RI_PLAIN},
                                        &action, NULL));
            assert_ok(tessera_ri_table_act(&table, action, NULL, NULL));
        }
    }
    for (int shanten = 1; shanten <= farthest; shanten++) {
        const Tally *tally = &tallies[shanten];
        print_message("%d shanten: %.4f of the variance\n", shanten, tally->errors / tally->gaps);
        assert_int_equal(tally->positions, POSITIONS);
        assert_true(tally->errors < most_error * tally->gaps);
    }
}

TEST(a_full_search_finds_the_gaps_of_the_advice) {
    check_gaps(FULL_SEARCH, FARTHEST_FULL, 1e-4);
}

TEST(a_selective_search_finds_most_of_them) {
    check_gaps(SELECTIVE_SEARCH, FARTHEST_SELECTIVE, 0.15);
}

static void think_at(const char *text) {
    static TesseraRiState state;
    int seat;
    assert_ok(tessera_ri_state_parse(text, strlen(text), NULL, &state, &seat, NULL));
    think(&state, seat);
}

#define FAR_HAND "indicators 3p\nSouth\nhand 1358m2479p1268s5z\ndrawn 6z\n"
#define NEAR_HAND "indicators 3p\nSouth\nhand 13568m2479p2368s\ndrawn 8s\n"

TEST(it_is_trusted_only_at_a_quiet_table_before_the_last_hand) {
    think_at(NEAR_HAND);
    assert_true(tsr_ri_exact_trust(&thought.situation) > 0.9F);
    think_at("round South 4\n" NEAR_HAND);
    assert_true(tsr_ri_exact_trust(&thought.situation) == 0);
    think_at(NEAR_HAND "East 24000\ndiscards 9m*\n");
    assert_true(tsr_ri_exact_trust(&thought.situation) == 0);
}

static bool finds_values(const char *text, int64_t nodes) {
    think_at(text);
    Contender contenders[MOST_CONTENDERS];
    int count = tsr_ri_list_contenders(&thought, TESSERA_RI_HIDDEN, contenders);
    assert_true(count > 1);
    assert_ok(tsr_ri_search_exactly(&thought, SELECTIVE_SEARCH, contenders, count, &nodes, NULL));
    return contenders->has[EXACT];
}

TEST(it_gives_nothing_beyond_its_reach_or_its_nodes) {
    assert_true(finds_values(NEAR_HAND, 100000));
    assert_false(finds_values(NEAR_HAND, 100));
    assert_false(finds_values(FAR_HAND, 100000));
}

static float deep_value(const char *text, uint32_t nodes) {
    TesseraRiState state;
    TesseraRiAnalysis analysis;
    int seat;
    assert_ok(tessera_ri_state_parse(text, strlen(text), NULL, &state, &seat, NULL));
    TesseraRiEngineOptions options = {.level = TESSERA_RI_DEEP, .nodes = nodes};
    assert_ok(tessera_ri_analyze(&state, seat, &options, &analysis, NULL));
    return analysis.options[0].value;
}

TEST(the_usual_nodes_finish_a_wide_hand) {
    const char *wide = "indicators 1z\nwall 56\nSouth\nhand 24456m3346p4457s\ndrawn 7s\n";
    float finished = deep_value(wide, 1000000);
    assert_true(deep_value(wide, 4000) != finished);
    assert_true(deep_value(wide, 0) == finished);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_search_finds_the_gaps_of_the_advice),
        cmocka_unit_test(a_selective_search_finds_most_of_them),
        cmocka_unit_test(it_is_trusted_only_at_a_quiet_table_before_the_last_hand),
        cmocka_unit_test(it_gives_nothing_beyond_its_reach_or_its_nodes),
        cmocka_unit_test(the_usual_nodes_finish_a_wide_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
