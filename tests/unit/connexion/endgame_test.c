#include "support/check.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tessera/connexion/engine.h>
#include <tessera/connexion/record.h>

#include "base/random.h"
#include "support/engine_games.h"

static TesseraCxEngine *engine;
static TesseraCxAnalysis analysis;
static const TesseraCxLimits ample = {.nodes = 100000000};

static int lead_of(const TesseraCxGame *game, TesseraCxSeat seat) {
    return tessera_cx_board_points(&game->position.board, seat) -
           tessera_cx_board_points(&game->position.board, !seat);
}

/* The mover's final lead after `move`, by trying every continuation. */
static int minimax_after(TesseraCxGame *game, TesseraCxMove move) {
    TesseraCxSeat seat = tessera_cx_position_mover(&game->position);
    TesseraCxMove replies[TESSERA_CX_MOST_MOVES];
    tessera_cx_game_play(game, move, NULL);
    int count = tessera_cx_position_moves(&game->position, replies);
    int worst = count ? INT_MAX : lead_of(game, seat);
    for (int i = 0; i < count; i++)
        worst = min_int(worst, -minimax_after(game, replies[i]));
    tessera_cx_game_undo(game);
    return worst;
}

static int lead_after_line(TesseraCxGame game, const TesseraCxRankedMove *ranked) {
    TesseraCxSeat seat = tessera_cx_position_mover(&game.position);
    for (int i = 0; i < ranked->line_length; i++)
        assert_ok(tessera_cx_game_play(&game, ranked->line[i], NULL));
    assert_int_equal(game.position.ply, TESSERA_CX_CELLS);
    return lead_of(&game, seat);
}

static void assert_solved_as_by_minimax(TesseraCxGame game) {
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES], chosen;
    int count = tessera_cx_position_moves(&game.position, moves), leads[64][16];
    for (int i = 0; i < count; i++)
        leads[moves[i].cell][moves[i].tile] = minimax_after(&game, moves[i]);

    TesseraCxAnalysisOptions options = {.limits = ample, .top = 3, .include = &moves[0]};
    assert_ok(tessera_cx_engine_analyze(engine, &game.position, &options, &analysis, NULL));
    assert_true(analysis.exact);
    for (int place = 0; place < analysis.move_count; place++) {
        const TesseraCxRankedMove *ranked = &analysis.moves[place];
        int lead = leads[ranked->move.cell][ranked->move.tile], better = 0;
        for (int i = 0; i < count; i++)
            better += leads[moves[i].cell][moves[i].tile] > lead;
        assert_true(ranked->exact && ranked->lead == lead);
        assert_true(better <= place || place == options.top);
        assert_int_equal(lead_after_line(game, ranked), lead);
    }
    assert_ok(tessera_cx_engine_choose(engine, &game.position, TESSERA_CX_FULL,
                                       &(TesseraCxLimits){.nodes = 500}, &chosen, NULL));
    assert_true(leads[chosen.cell][chosen.tile] == analysis.moves[0].lead);
}

TEST(ranked_moves_match_plain_minimax) {
    for (int number = 0; number < 48; number++)
        assert_solved_as_by_minimax(game_after((uint64_t)number, 58 + number % 6));
}

/* A random game in which neither player lets go of one kind of tile. */
static TesseraCxGame game_keeping(int tile, int plies, Random *random) {
    TesseraCxGame game = game_after(random_next(random), 0);
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
    while (game.position.ply < plies) {
        int count = tessera_cx_position_moves(&game.position, moves);
        TesseraCxMove move = moves[random_below(random, (uint32_t)count)];
        if (move.tile != tile) assert_ok(tessera_cx_game_play(&game, move, NULL));
    }
    return game;
}

TEST(all_four_of_a_tile_may_be_left) {
    Random random = random_start(2, 0);
    for (int number = 0; number < 4 * TESSERA_CX_TILES; number++)
        assert_solved_as_by_minimax(game_keeping(number / 4, 58 + number % 2, &random));
}

TEST(stored_endgames_have_their_known_leads) {
    size_t length;
    char *table = read_test_file("tests/cases/connexion/endgames/leads.tsv", &length), path[80];
    int checked = 0;
    for (char *row = strchr(table, '\n') + 1; *row; row = strchr(row, '\n') + 1, checked++) {
        snprintf(path, sizeof path, "tests/cases/connexion/endgames/%.6s", row);
        char *log = read_test_file(path, &length);
        TesseraCxRecord record;
        TesseraCxPosition position;
        assert_ok(tessera_cx_record_parse(log, length, &record, NULL));
        assert_ok(tessera_cx_record_position(&record, record.turn_count, &position, NULL));
        TesseraCxAnalysisOptions options = {.limits = ample, .top = 1};
        assert_ok(tessera_cx_engine_analyze(engine, &position, &options, &analysis, NULL));
        assert_true(analysis.exact);
        assert_int_equal((long)analysis.moves[0].lead, strtol(strchr(row, '\t'), NULL, 10));
        tessera_cx_record_free(&record);
        free(log);
    }
    assert_int_equal(checked, 12);
    free(table);
}

TEST(a_search_cut_short_does_not_claim_to_be_exact) {
    TesseraCxGame game = game_after(1, 52);
    TesseraCxAnalysisOptions options = {.limits.nodes = 100};
    assert_ok(tessera_cx_engine_analyze(engine, &game.position, &options, &analysis, NULL));
    assert_false(analysis.exact);
    assert_int_equal(analysis.move_count, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranked_moves_match_plain_minimax),
        cmocka_unit_test(all_four_of_a_tile_may_be_left),
        cmocka_unit_test(stored_endgames_have_their_known_leads),
        cmocka_unit_test(a_search_cut_short_does_not_claim_to_be_exact),
    };
    if (tessera_cx_engine_create(NULL, &engine, NULL)) return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    tessera_cx_engine_free(engine);
    return failures;
}
