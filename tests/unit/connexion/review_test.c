#include <tessera/connexion/review.h>

#include <math.h>
#include <string.h>

#include "support/check.h"
#include "support/engine_games.h"

static const TesseraCxReviewOptions quick = {.limits.nodes = 48};

static TesseraCxEngine *engine;

static int open_engine(void **state __attribute__((unused))) {
    return tessera_cx_engine_create(&(TesseraCxEngineOptions){0}, &engine, NULL);
}

static int close_engine(void **state __attribute__((unused))) {
    tessera_cx_engine_free(engine);
    return 0;
}

static TesseraCxRecord record_after(uint64_t deal, int plies) {
    TesseraCxGame game = game_after(deal, plies);
    TesseraCxRecord record = {.dealt = true, .turn_count = plies};
    for (int seat = 0; seat < 2; seat++)
        memcpy(record.hands[seat], game.deal.bags[seat], TESSERA_CX_HAND_SIZE);
    for (int ply = 0; ply < plies; ply++)
        record.turns[ply] =
            (TesseraCxTurn){game.moves[ply], (int8_t)tessera_cx_game_draw(&game, ply), 0};
    return record;
}

static int best_final_lead(TesseraCxPosition position);

static int final_lead_after(TesseraCxPosition position, TesseraCxMove move) {
    assert_ok(tessera_cx_position_play(&position, move, TESSERA_CX_NONE, NULL));
    return -best_final_lead(position);
}

/* Plain minimax, for when the bags are empty. */
static int best_final_lead(TesseraCxPosition position) {
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
    int count = tessera_cx_position_moves(&position, moves), best = INT32_MIN;
    for (int i = 0; i < count; i++)
        best = max_int(best, final_lead_after(position, moves[i]));
    return count ? best
                 : tessera_cx_board_points(&position.board, TESSERA_CX_FIRST) -
                       tessera_cx_board_points(&position.board, TESSERA_CX_SECOND);
}

TEST(endgame_costs_match_minimax) {
    int costly = 0;
    for (uint64_t deal = 0; deal < 6; deal++) {
        TesseraCxRecord record = record_after(deal, TESSERA_CX_CELLS);
        TesseraCxReview review = {0};
        TesseraCxReviewOptions options = {.limits.nodes = 100000, .from = 59};
        assert_ok(tessera_cx_review_run(engine, &record, &options, &review, NULL));
        assert_false(review.moves[57].reviewed);
        for (int ply = 58; ply < TESSERA_CX_CELLS; ply++) {
            const TesseraCxReviewedMove *move = &review.moves[ply];
            TesseraCxPosition position;
            assert_ok(tessera_cx_record_position(&record, ply, &position, NULL));
            int best = best_final_lead(position);
            int played = final_lead_after(position, record.turns[ply].move);
            assert_true(move->exact && move->luck == 0);
            assert_true(move->played.lead == played && move->best.lead == best);
            assert_true(move->played.win == (played > 0) + (played == 0) * 0.5);
            assert_int_equal(final_lead_after(position, move->best.move), best);
            assert_true(tessera_cx_review_verdict(move).cost == best - played);
            costly += best > played;
        }
    }
    assert_true(costly > 0);
}

/* Reviews the same move with each draw that it could have had. */
static void check_every_draw(int ply) {
    TesseraCxRecord record = record_after(3, ply + 1);
    TesseraCxPosition before, after;
    assert_ok(tessera_cx_record_position(&record, ply, &before, NULL));
    TesseraCxReviewOptions options = {.limits = quick.limits, .from = ply + 1};
    TesseraCxReviewedMove previous = {0};
    double luck = 0, win_luck = 0, largest = 0, previous_value = 0;
    for (int tile = 0; tile < TESSERA_CX_TILES; tile++) {
        int copies = before.bags[ply % 2][tile];
        if (!copies) continue;
        record.turns[ply].drawn = (int8_t)tile;
        TesseraCxReview review = {0};
        assert_ok(tessera_cx_review_run(engine, &record, &options, &review, NULL));
        const TesseraCxReviewedMove *move = &review.moves[ply];
        double reply_lead;
        assert_ok(tessera_cx_record_position(&record, ply + 1, &after, NULL));
        assert_ok(tessera_cx_engine_estimate(engine, &after, &reply_lead, NULL));
        if (previous.reviewed) {
            assert_true(move->played.lead == previous.played.lead);
            assert_true(move->best.lead == previous.best.lead);
            assert_true(fabs(move->luck - previous.luck + reply_lead + previous_value) < 0.011);
            assert_true((move->luck - previous.luck) * (move->win_luck - previous.win_luck) >= 0);
        }
        previous = *move;
        previous_value = -reply_lead;
        luck += copies * move->luck / TESSERA_CX_BAG_SIZE;
        win_luck += copies * move->win_luck / TESSERA_CX_BAG_SIZE;
        largest = fmax(largest, move->luck);
    }
    assert_true(fabs(luck) <= 0.005 && fabs(win_luck) <= 0.00005);
    assert_true(largest > 0.05);
}

TEST(luck_averages_zero_and_leaves_the_cost_alone) {
    check_every_draw(4);
    check_every_draw(21);
    check_every_draw(38);
}

static void assert_same_values(const TesseraCxReview *a, const TesseraCxReview *b) {
    for (int ply = 0; ply < TESSERA_CX_CELLS; ply++) {
        const TesseraCxReviewedMove *x = &a->moves[ply], *y = &b->moves[ply];
        assert_true(x->reviewed == y->reviewed && x->luck == y->luck);
        assert_true(x->played.lead == y->played.lead && x->best.lead == y->best.lead);
    }
}

static bool stop_halfway(void *context, double fraction) {
    double *last = context;
    assert_true(fraction >= *last && fraction <= 1);
    *last = fraction;
    return fraction < 0.5;
}

TEST(a_cancelled_review_carries_on_to_the_same_result) {
    TesseraCxRecord record = record_after(1, 12);
    TesseraCxReview whole = {0}, pieces = {0};
    assert_ok(tessera_cx_review_run(engine, &record, &quick, &whole, NULL));
    double last = 0;
    TesseraCxReviewOptions watched = quick;
    watched.limits.watch = (TesseraWatch){stop_halfway, &last};
    assert_int_equal(tessera_cx_review_run(engine, &record, &watched, &pieces, NULL),
                     TESSERA_CANCELLED);
    assert_true(pieces.moves[4].reviewed && !pieces.moves[6].reviewed);
    assert_ok(tessera_cx_review_run(engine, &record, &quick, &pieces, NULL));
    assert_same_values(&whole, &pieces);
    for (int ply = 0; ply < 12; ply++)
        assert_memory_equal(&whole.moves[ply].played.move, &record.turns[ply].move,
                            sizeof(TesseraCxMove));
    assert_false(whole.moves[12].reviewed);
}

TEST(bad_ranges_and_records_are_refused) {
    TesseraCxRecord record = record_after(1, 2);
    TesseraCxReview review = {0};
    TesseraError error;
    TesseraCxReviewOptions backwards = {.from = 2, .to = 1}, negative = {.from = -1};
    assert_true(tessera_cx_review_run(engine, &record, &backwards, &review, &error));
    assert_string_equal(error.field, "to");
    assert_true(tessera_cx_review_run(engine, &record, &negative, &review, &error));
    assert_string_equal(error.field, "from");
    record.turns[1].drawn = 99;
    assert_true(tessera_cx_review_run(engine, &record, &quick, &review, &error));
    assert_string_equal(error.field, "drawn");
}

static TesseraCxReviewedMove losing(double points, double chance) {
    return (TesseraCxReviewedMove){.reviewed = true,
                                   .played = {.lead = 3 - points, .win = 0.7 - chance},
                                   .best = {.lead = 3, .win = 0.7},
                                   .luck = 0.5,
                                   .win_luck = -0.01};
}

TEST(grades_totals_and_the_order_of_mistakes) {
    TesseraCxReview review = {{losing(0, 0), losing(1, 0.0499), losing(2, 0.05), losing(10, 0),
                               losing(3, 0.2), losing(4, 0.1), losing(5, 0.1)}};
    const TesseraCxGrade grades[] = {TESSERA_CX_BEST,       TESSERA_CX_GOOD,
                                     TESSERA_CX_INACCURACY, TESSERA_CX_INACCURACY,
                                     TESSERA_CX_BLUNDER,    TESSERA_CX_MISTAKE};
    for (size_t ply = 0; ply < COUNT_OF(grades); ply++)
        assert_int_equal(tessera_cx_review_verdict(&review.moves[ply]).grade, grades[ply]);

    int plies[TESSERA_CX_CELLS];
    const int worst_first[] = {4, 6, 5, 2, 3};
    assert_int_equal(tessera_cx_review_mistakes(&review, plies), COUNT_OF(worst_first));
    assert_memory_equal(plies, worst_first, sizeof worst_first);

    TesseraCxReviewTotals first = tessera_cx_review_totals(&review, TESSERA_CX_FIRST);
    const int graded[] = {1, 0, 1, 1, 1};
    assert_memory_equal(first.graded, graded, sizeof graded);
    assert_true(first.moves == 4 && first.cost == 10 && first.win_cost == 0.35);
    assert_true(first.luck == 2 && first.win_luck == -0.04);
    assert_true(tessera_cx_review_totals(&review, TESSERA_CX_SECOND).cost == 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endgame_costs_match_minimax),
        cmocka_unit_test(luck_averages_zero_and_leaves_the_cost_alone),
        cmocka_unit_test(a_cancelled_review_carries_on_to_the_same_result),
        cmocka_unit_test(bad_ranges_and_records_are_refused),
        cmocka_unit_test(grades_totals_and_the_order_of_mistakes),
    };
    return cmocka_run_group_tests(tests, open_engine, close_engine);
}
