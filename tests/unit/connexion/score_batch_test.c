#include "support/check.h"

#include <string.h>
#include <tessera/connexion/score.h>

#include "base/random.h"

/* The rules, taken literally from the cells' names. */
static bool touches(int a, int b) {
    const char *minus = tessera_cx_cell_name(a), *plus = tessera_cx_cell_name(b);
    if (minus[2] == plus[2]) return false;
    if (minus[2] == '+') return touches(b, a);
    int left = minus[0] - plus[0], down = minus[1] - plus[1];
    return left >= 0 && down >= 0 && left + down <= 1;
}

static int literal_points(const int *tiles, TesseraCxSeat seat) {
    int group[TESSERA_CX_CELLS], points = 0;
    for (int cell = 0; cell < TESSERA_CX_CELLS; cell++) {
        group[cell] = cell;
        for (int other = 0; other < cell && tiles[cell] >= 0; other++) {
            int differences = (tiles[cell] ^ tiles[other]) & (seat == TESSERA_CX_FIRST ? 3 : 12);
            if (tiles[other] < 0 || differences || !touches(cell, other)) continue;
            for (int old = group[other], member = 0; member < cell; member++)
                if (group[member] == old) group[member] = cell;
        }
    }
    /* A group's squared size is its number of ordered pairs. */
    for (int a = 0; a < TESSERA_CX_CELLS; a++)
        for (int b = 0; b < TESSERA_CX_CELLS; b++)
            points += tiles[a] >= 0 && group[a] == group[b];
    return points;
}

/* One tile is common, so that groups run from single cells to the whole board. */
static TesseraCxBoard random_board(Random *random, int *tiles) {
    TesseraCxBoard board = {0};
    int common = (int)random_below(random, TESSERA_CX_TILES);
    double purity = 1.1 * random_fraction(random);
    for (int cell = 0; cell < TESSERA_CX_CELLS; cell++) {
        int other = max_int(TESSERA_CX_NONE, (int)random_below(random, 20) - 4);
        tiles[cell] = random_fraction(random) < purity ? common : other;
        tessera_cx_board_put(&board, cell, tiles[cell]);
    }
    return board;
}

static void assert_batches_give(const TesseraCxBoard *boards, size_t count,
                                const TesseraCxScore *expected) {
    TesseraCxScore *scores = test_malloc(count * sizeof *scores);
    for (TesseraPath path = TESSERA_PATH_FASTEST; path <= TESSERA_PATH_PORTABLE; path++) {
        memset(scores, 0xFF, count * sizeof *scores);
        tessera_cx_score_batch(boards, count, path, scores);
        assert_memory_equal(scores, expected, count * sizeof *scores);
    }
    test_free(scores);
}

TEST(every_scorer_agrees_with_the_literal_rules) {
    enum { BOARDS = 3000 };
    static TesseraCxBoard boards[BOARDS];
    static TesseraCxScore expected[BOARDS];
    Random random = random_start(1, 0);
    for (int i = 0; i < BOARDS; i++) {
        int tiles[TESSERA_CX_CELLS];
        boards[i] = random_board(&random, tiles);
        expected[i] = (TesseraCxScore){literal_points(tiles, TESSERA_CX_FIRST),
                                       literal_points(tiles, TESSERA_CX_SECOND)};
        TesseraCxScore score = tessera_cx_score(&boards[i]);
        assert_memory_equal(&score, &expected[i], sizeof score);
    }
    assert_batches_give(boards, BOARDS, expected);
    for (size_t count = 0; count <= 70; count++)
        assert_batches_give(boards + count, count, expected + count);
}

TEST(two_tiles_join_only_where_cells_touch) {
    int edges = 0;
    for (int a = 0; a < TESSERA_CX_CELLS; a++) {
        TesseraCxBoard boards[TESSERA_CX_CELLS] = {0};
        TesseraCxScore expected[TESSERA_CX_CELLS];
        for (int b = 0; b < a; b++) {
            tessera_cx_board_put(&boards[b], a, 0);
            tessera_cx_board_put(&boards[b], b, 1);
            expected[b] = (TesseraCxScore){2, touches(a, b) ? 4 : 2};
            edges += touches(a, b);
        }
        assert_batches_give(boards, (size_t)a, expected);
    }
    assert_int_equal(edges, 80);
}

TEST(groups_are_whole_in_order_and_add_up) {
    Random random = random_start(2, 0);
    for (int i = 0; i < 400; i++) {
        int tiles[TESSERA_CX_CELLS], points = 0;
        TesseraCxSeat seat = i % 2;
        TesseraCxBoard board = random_board(&random, tiles);
        TesseraCxGroup groups[TESSERA_CX_CELLS];
        TesseraCxCells left = tessera_cx_board_filled(&board);
        int count = tessera_cx_score_groups(&board, seat, groups), last_rank = -64 * 64;
        for (const TesseraCxGroup *group = groups; group < groups + count; group++) {
            int cell = lowest_bit(group->cells), rank = cell - 64 * group->size;
            assert_int_equal(group->cells, tessera_cx_board_group(&board, seat, cell) & left);
            assert_int_equal(group->face, seat ? tiles[cell] / 4 : tiles[cell] % 4);
            assert_int_equal(group->size, count_bits(group->cells));
            assert_true(rank >= last_rank);
            last_rank = rank;
            left &= ~group->cells;
            points += group->size * group->size;
        }
        assert_int_equal(left, 0);
        assert_int_equal(points, literal_points(tiles, seat));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scorer_agrees_with_the_literal_rules),
        cmocka_unit_test(two_tiles_join_only_where_cells_touch),
        cmocka_unit_test(groups_are_whole_in_order_and_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
