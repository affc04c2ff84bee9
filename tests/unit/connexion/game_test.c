#include "support/check.h"

#include <string.h>
#include <strings.h>

#include <tessera/connexion/game.h>

#include "base/random.h"

#define BAG "R1 R2 R3 R4 G1 G2 G3 G4 B1 B2 B3 B4 Y1 Y2 Y3 Y4"

static TesseraCxGame new_game(uint64_t seed) {
    TesseraCxGame game;
    tessera_cx_deal_shuffle(&game.deal, seed, 0);
    assert_ok(tessera_cx_game_start(&game, &game.deal, NULL));
    return game;
}

static void play_at_random(TesseraCxGame *game, Random *random) {
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
    int count = tessera_cx_position_moves(&game->position, moves);
    assert_ok(tessera_cx_game_play(game, moves[random_below(random, (uint32_t)count)], NULL));
}

static void assert_same_position(const TesseraCxPosition *a, const TesseraCxPosition *b) {
    assert_memory_equal(&a->board, &b->board, sizeof a->board);
    assert_memory_equal(a->hands, b->hands, sizeof a->hands);
    assert_memory_equal(a->bags, b->bags, sizeof a->bags);
    assert_int_equal(a->ply, b->ply);
}

static uint64_t perft(TesseraCxGame *game, int depth) {
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
    int count = tessera_cx_position_moves(&game->position, moves);
    if (depth == 1) return (uint64_t)count;
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        assert_ok(tessera_cx_game_play(game, moves[i], NULL));
        leaves += perft(game, depth - 1);
        assert_true(tessera_cx_game_undo(game));
    }
    return leaves;
}

/* The same count with no move list and no undo: every cell and tile is offered to a copy. */
static uint64_t slow_perft(const TesseraCxGame *game, int depth) {
    if (depth == 0) return 1;
    uint64_t leaves = 0;
    for (int cell = 0; cell < TESSERA_CX_CELLS; cell++)
        for (int tile = 0; tile < TESSERA_CX_TILES; tile++) {
            TesseraCxGame next = *game;
            TesseraCxMove move = {(int8_t)cell, (int8_t)tile};
            if (tessera_cx_game_play(&next, move, NULL) == TESSERA_OK)
                leaves += slow_perft(&next, depth - 1);
        }
    return leaves;
}

TEST(perft_agrees_with_arithmetic) {
    /* The hands are R1 R2 R3 R4 G1 and R1 R1 R2 R2 R3, and the first player then draws R1. */
    const char text[] = "R1 R2 R3 R4 G1 R1 G2 G3 G4 B1 B2 B3 B4 Y1 Y2 Y3 Y4 R2 R3 R4 G1 G2 G3 G4 "
                        "B1 B2 B3 B4 Y1 Y2 Y3 Y4\n"
                        "R1 R1 R2 R2 R3 R3 R4 R4 G1 G1 G2 G2 G3 G3 G4 G4 B1 B1 B2 B2 B3 B3 B4 B4 "
                        "Y1 Y1 Y2 Y2 Y3 Y3 Y4 Y4\n";
    TesseraCxGame game;
    assert_ok(tessera_cx_deal_parse(text, strlen(text), &game.deal, NULL));
    assert_ok(tessera_cx_game_start(&game, &game.deal, NULL));
    assert_int_equal(perft(&game, 1), 64 * 5);
    assert_int_equal(perft(&game, 2), 64 * 5 * 63 * 3);
    assert_int_equal(perft(&game, 3), 64 * 63 * 3 * 62 * (5 + 4 * 4));
}

TEST(perft_agrees_with_trying_everything) {
    TesseraCxGame game = new_game(3);
    Random random = random_start(3, 1);
    while (game.position.ply < 61) {
        play_at_random(&game, &random);
        int ply = game.position.ply, depth = ply >= 60 ? 3 : ply >= 53 && ply <= 55 ? 2 : 1;
        assert_int_equal(perft(&game, depth), slow_perft(&game, depth));
    }
}

TEST(games_end_with_a_result_and_undo_to_their_start) {
    int results[4] = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        TesseraCxGame game = new_game(seed);
        TesseraCxPosition before[TESSERA_CX_CELLS];
        Random random = random_start(seed, 1);
        for (int ply = 0; ply < TESSERA_CX_CELLS; ply++) {
            assert_int_equal(tessera_cx_game_result(&game), TESSERA_CX_UNFINISHED);
            assert_int_equal(tessera_cx_position_mover(&game.position), ply % 2);
            assert_int_equal(tessera_cx_game_draw(&game, ply) == TESSERA_CX_NONE, ply >= 54);
            before[ply] = game.position;
            play_at_random(&game, &random);
        }
        int first = tessera_cx_board_points(&game.position.board, TESSERA_CX_FIRST);
        int second = tessera_cx_board_points(&game.position.board, TESSERA_CX_SECOND);
        const char *expected = first == second ? "1/2-1/2" : first > second ? "1-0" : "0-1";
        assert_string_equal(tessera_cx_result_name(tessera_cx_game_result(&game)), expected);
        results[tessera_cx_game_result(&game)]++;
        assert_int_equal(perft(&game, 1), 0);
        if (seed == 0) assert_int_equal(slow_perft(&game, 1), 0);
        while (tessera_cx_game_undo(&game))
            assert_same_position(&game.position, &before[game.position.ply]);
        assert_int_equal(game.position.ply, 0);
    }
    assert_true(results[1] && results[2] && results[3]);
}

static void assert_illegal(TesseraCxPosition *position, int cell, int tile, int drawn,
                           const char *field) {
    TesseraCxPosition before = *position;
    TesseraError error;
    TesseraCxMove move = {(int8_t)cell, (int8_t)tile};
    assert_int_equal(tessera_cx_position_play(position, move, drawn, &error), TESSERA_BAD_INPUT);
    assert_string_equal(error.field, field);
    assert_same_position(position, &before);
}

TEST(an_illegal_move_changes_nothing) {
    const uint8_t hand[] = {0, 0, 1, 2, 3}, three[] = {7, 7, 7, 1, 2}, none[] = {16, 1, 2, 3, 4};
    TesseraCxPosition position;
    assert_int_equal(tessera_cx_position_start(&position, hand, three, NULL), TESSERA_BAD_INPUT);
    assert_int_equal(tessera_cx_position_start(&position, none, hand, NULL), TESSERA_BAD_INPUT);
    assert_ok(tessera_cx_position_start(&position, hand, hand, NULL));
    assert_ok(tessera_cx_position_play(&position, (TesseraCxMove){9, 0}, 5, NULL));
    assert_illegal(&position, 9, 0, 5, "cell");
    assert_illegal(&position, 64, 0, 5, "cell");
    assert_illegal(&position, -1, 0, 5, "cell");
    assert_illegal(&position, 8, 5, 5, "tile");
    assert_illegal(&position, 8, 16, 5, "tile");
    assert_illegal(&position, 8, 0, 0, "drawn");
    assert_illegal(&position, 8, 0, 16, "drawn");
    assert_illegal(&position, 8, 0, TESSERA_CX_NONE, "drawn");
}

TEST(a_seed_always_gives_the_same_deal) {
    TesseraCxDeal deal, read;
    char text[TESSERA_CX_DEAL_TEXT_SIZE];
    tessera_cx_deal_shuffle(&deal, 1, 2);
    tessera_cx_deal_format(&deal, text);
    assert_string_equal(text, "R3 B2 B2 G2 G1 R1 Y1 R4 Y2 B1 Y3 R4 B4 Y3 R3 Y2 "
                              "B1 G4 Y4 G2 R2 G1 G4 G3 R1 Y1 G3 R2 Y4 B3 B4 B3\n"
                              "Y4 B1 B2 B4 G2 G1 Y3 B2 B1 B3 R3 Y4 Y3 R2 R3 G1 "
                              "R2 G3 G4 R4 R1 B3 Y1 G2 G3 Y2 Y1 B4 Y2 G4 R1 R4\n");
    assert_ok(tessera_cx_deal_parse(text, strlen(text), &read, NULL));
    assert_memory_equal(&read, &deal, sizeof deal);
    deal.bags[1][31] = deal.bags[1][31] ^ 1;
    TesseraCxGame game;
    assert_int_equal(tessera_cx_game_start(&game, &deal, NULL), TESSERA_BAD_INPUT);
}

static void assert_bad_deal(const char *text, int line, int column, const char *cause) {
    TesseraCxDeal deal;
    TesseraError error;
    assert_int_equal(tessera_cx_deal_parse(text, strlen(text), &deal, &error), TESSERA_BAD_INPUT);
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    assert_int_equal(error.column, column);
}

TEST(a_bad_deal_is_named) {
    assert_bad_deal("", 1, 1, "first player's bag is missing");
    assert_bad_deal(BAG " " BAG "\n", 2, 1, "second player's bag is missing");
    assert_bad_deal(BAG " " BAG "\n" BAG, 2, 1, "this line has 16");
    assert_bad_deal(BAG " " BAG " " BAG " " BAG, 1, 1, "this line has 64");
    assert_bad_deal("R1 X0 " BAG, 1, 4, "not 'X0'");
    assert_bad_deal(BAG " R1 R1 R3 R4 G1 G2 G3 G4 B1 B2 B3 B4 Y1 Y2 Y3 Y4", 1, 52, "a third R1");
    assert_bad_deal(BAG " " BAG "\n" BAG " " BAG "\nR1", 3, 1, "two lines");
}

static int find_name(const char *text, const char *(*name)(int), int count) {
    for (int number = 0; number < count; number++)
        if (strcasecmp(text, name(number)) == 0) return number;
    return TESSERA_CX_NONE;
}

TEST(every_short_text_is_read_as_the_cell_or_tile_of_that_name) {
    for (int pair = 0; pair < 1 << 16; pair++) {
        char text[4] = {(char)(pair >> 8), (char)pair};
        assert_int_equal(tessera_cx_tile_parse(text, 2),
                         find_name(text, tessera_cx_tile_name, TESSERA_CX_TILES));
        for (text[2] = '+'; text[2] <= '-'; text[2]++)
            assert_int_equal(tessera_cx_cell_parse(text, 3),
                             find_name(text, tessera_cx_cell_name, TESSERA_CX_CELLS));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_agrees_with_arithmetic),
        cmocka_unit_test(perft_agrees_with_trying_everything),
        cmocka_unit_test(games_end_with_a_result_and_undo_to_their_start),
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(a_seed_always_gives_the_same_deal),
        cmocka_unit_test(a_bad_deal_is_named),
        cmocka_unit_test(every_short_text_is_read_as_the_cell_or_tile_of_that_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
