#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tessera/connexion/record.h>

#include "base/random.h"

#define HEADER(result) "[FIRST \"COMMAND: a\"]\n[SECOND \"COMMAND: b\"]\n[RESULT \"" result "\"]\n"
#define INIT "INIT R1 B3 G3 G4 Y2 Y2 G4 G3 R3 Y1\n"
#define MOVE "FIRST e5- B3 B3 1\n"

static TesseraCxRecord parse(const char *text) {
    TesseraCxRecord record;
    TesseraError error;
    if (tessera_cx_record_parse(text, strlen(text), &record, &error) != TESSERA_OK)
        fail_msg("line %d: %s", (int)error.line, error.message);
    return record;
}

static void assert_rewritten(const char *text, const char *expected, TesseraCxResult result) {
    TesseraCxRecord record = parse(text);
    char written[4096];
    assert_int_equal(tessera_cx_record_format(&record, written, sizeof written), strlen(expected));
    assert_string_equal(written, expected);
    assert_int_equal(tessera_cx_record_result(&record), result);
    tessera_cx_record_free(&record);
}

static void assert_round_trip(const char *text, TesseraCxResult result) {
    assert_rewritten(text, text, result);
}

static void assert_refused(const char *text, int line, int column, const char *cause) {
    TesseraCxRecord record;
    TesseraError error;
    assert_int_equal(tessera_cx_record_parse(text, strlen(text), &record, &error),
                     TESSERA_BAD_INPUT);
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    assert_int_equal(error.column, column);
}

/* The bundled whole game, with the first `old` in it replaced. The next call overwrites it. */
static const char *whole_game_with(const char *old, const char *new) {
    static char changed[4096];
    size_t length;
    char *text = read_test_file("tests/cases/connexion/game.log", &length);
    const char *place = strstr(text, old);
    assert_non_null(place);
    snprintf(changed, sizeof changed, "%.*s%s%s", (int)(place - text), text, new,
             place + strlen(old));
    free(text);
    return changed;
}

TEST(a_whole_game_is_replayed_and_written_back) {
    assert_round_trip(whole_game_with("", ""), TESSERA_CX_SECOND_WINS);
    TesseraCxRecord record = parse(whole_game_with("", ""));
    assert_string_equal(record.commands[TESSERA_CX_SECOND], "./bot-b");
    tessera_cx_record_free(&record);
    TesseraCxPosition position;
    for (int ply = 0; ply <= 64; ply++) {
        assert_ok(tessera_cx_record_position(&record, ply, &position, NULL));
        assert_int_equal(count_bits(tessera_cx_board_filled(&position.board)), ply);
    }
    assert_int_equal(tessera_cx_board_points(&position.board, TESSERA_CX_FIRST), 192);
    TesseraError error;
    assert_int_equal(tessera_cx_record_position(&record, 65, &position, &error), TESSERA_BAD_INPUT);
    assert_string_equal(error.field, "ply");
    assert_int_equal(tessera_cx_record_position(&record, -1, &position, NULL), TESSERA_BAD_INPUT);
}

TEST(the_websites_form_has_no_header_and_no_finish) {
    TesseraCxRecord record = parse(strstr(whole_game_with("FINISH\n", ""), "INIT"));
    assert_null(record.commands[0]);
    assert_int_equal(tessera_cx_record_result(&record), TESSERA_CX_SECOND_WINS);
    tessera_cx_record_free(&record);
    assert_round_trip(INIT MOVE, TESSERA_CX_UNFINISHED);
}

TEST(interrupted_and_forfeited_games_round_trip) {
    assert_round_trip(HEADER("*"), TESSERA_CX_UNFINISHED);
    assert_refused("[RESULT \"*\"]\n", 2, 1, "no INIT");
    assert_round_trip(HEADER("*") INIT MOVE, TESSERA_CX_UNFINISHED);
    assert_round_trip(HEADER("0-1") "ABORT FIRST TLE\n", TESSERA_CX_SECOND_WINS);
    assert_round_trip(HEADER("1-0") "ABORT SECOND INVALID READY MESSAGE\n", TESSERA_CX_FIRST_WINS);
    assert_round_trip(HEADER("1-0") INIT MOVE "ABORT SECOND NO TILE\n", TESSERA_CX_FIRST_WINS);
    assert_rewritten(HEADER("1-0") INIT, HEADER("*") INIT, TESSERA_CX_UNFINISHED);
}

TEST(debug_lines_keep_their_places) {
    assert_round_trip(HEADER("1-0") "# Debug SECOND: loading\n" INIT "# Debug FIRST:   a\tb\n"
                                    "# Debug FIRST: \n" MOVE "ABORT SECOND TLE\n# Debug FIRST: é\n",
                      TESSERA_CX_FIRST_WINS);
    assert_round_trip(whole_game_with("SCORESECOND", "# Debug FIRST: bye\nSCORESECOND"),
                      TESSERA_CX_SECOND_WINS);
}

TEST(a_log_as_people_save_it_reads_the_same) {
    assert_rewritten("\xEF\xBB\xBF# mine\r\n[Event \"x\"]\r\n\r\n init r1 b3 g3 g4 y2\ty2 g4 g3 r3 "
                     "y1 \r\nfirst  E5- b3 b3 1\r\nabort second  not\tempty",
                     INIT MOVE "ABORT SECOND NOT EMPTY\n", TESSERA_CX_FIRST_WINS);
}

TEST(text_from_bots_cannot_leave_its_line) {
    TesseraCxNote note = {.text = "a\nABORT FIRST TLE\r\033[2J\xFF"};
    TesseraCxRecord record = {.commands = {"\"a\\b\"]\n\001é", "b"}, .notes = &note};
    record.note_count = 1;
    char text[256];
    tessera_cx_record_format(&record, text, sizeof text);
    assert_contains(text, "[FIRST \"COMMAND: \\\"a\\\\b\\\"]\\n\\u0001é\"]\n");
    assert_contains(text, "\n# Debug FIRST: a?ABORT FIRST TLE??[2J?\n");
    TesseraCxRecord read = parse(text);
    assert_string_equal(read.commands[0], record.commands[0]);
    tessera_cx_record_free(&read);

    read = parse("[FIRST \"\\u00e9\\uD55C\\ud83d\\ude00\\/\"]\n" INIT);
    assert_string_equal(read.commands[0], "é한😀/");
    tessera_cx_record_free(&read);
}

TEST(writing_stays_in_its_buffer_and_refuses_illegal_moves) {
    TesseraCxRecord record = parse(INIT MOVE);
    char text[8];
    assert_int_equal(tessera_cx_record_format(&record, NULL, 0), strlen(INIT MOVE));
    assert_int_equal(tessera_cx_record_format(&record, text, sizeof text), strlen(INIT MOVE));
    assert_string_equal(text, "INIT R1");
    record.turn_count = 1000;
    assert_int_equal(tessera_cx_record_format(&record, text, sizeof text), 0);
    tessera_cx_record_free(&record);
}

TEST(a_wrong_move_or_draw_is_named) {
    assert_refused(INIT MOVE "SECOND e5- Y2 R1 0\n", 3, 8, "e5- is not empty");
    assert_refused(INIT "FIRST e5- Y4 R1 0\n", 2, 11, "does not hold Y4");
    assert_refused(INIT "FIRST a1- R1 R1 0\n", 2, 7, "not 'a1-'");
    assert_refused(INIT "FIRST e5- R1 X0 0\n", 2, 14, "bag is not empty");
    assert_refused(INIT MOVE "SECOND a1+ Y2 R1 0\nFIRST a2+ R1 B3 0", 4, 14, "no B3 left");
    assert_refused(INIT "SECOND e5- Y2 R1 0\n", 2, 1, "FIRST's turn");
    assert_refused(INIT "FIRST e5- R1 R1\n", 2, 16, "ends before the milliseconds");
    assert_refused(INIT "FIRST e5- R1 R1 -1\n", 2, 17, "milliseconds");
    assert_refused(INIT "FIRST e5- R1 R1 1 1\n", 2, 19, "end of the line");
    assert_refused("INIT R1 R1 R1 G4 Y2 Y2 G4 G3 R3 Y1\n", 1, 12, "a third R1");
    assert_refused(whole_game_with("a6- Y2 X0", "a6- Y2 R1"), 68, 15, "no R1 left");
}

TEST(a_wrong_ending_is_named) {
    assert_refused(whole_game_with("T 192", "T 193"), 70, 12, "gives FIRST 192, not 193");
    assert_refused(whole_game_with("D 218", "D 0"), 71, 13, "gives SECOND 218, not 0");
    assert_refused(whole_game_with("0-1", "1-0"), 3, 1, "result is 0-1, not 1-0");
    assert_refused(whole_game_with("0-1", "*"), 3, 1, "result is 0-1, not *");
    assert_refused(whole_game_with("FINISH\n", "FINISH\nFINISH\n"), 70, 1, "twice");
    assert_refused(whole_game_with("FINISH\n", MOVE), 69, 1, "the game is over");
    assert_refused(INIT MOVE "FINISH\n", 3, 1, "after 1 moves");
    assert_refused(INIT "ABORT SECOND TLE\n", 2, 7, "FIRST's turn");
    assert_refused(INIT "ABORT FIRST NO\n", 2, 13, "a reason");
    assert_refused("ABORT FIRST NO TILE\n", 1, 13, "before INIT");
    assert_refused(INIT "ABORT FIRST TLE\n" MOVE, 3, 1, "already ended");
}

TEST(what_is_not_one_log_is_refused) {
    assert_refused("", 1, 1, "no INIT");
    assert_refused(MOVE, 1, 1, "expected INIT");
    assert_refused(INIT INIT, 2, 1, "one game");
    assert_refused(INIT HEADER("*"), 2, 1, "one game");
    assert_refused(HEADER("2-0"), 3, 9, "a result is");
    assert_refused("[FIRST \"a\\\"]\n", 1, 8, "JSON string");
    assert_refused("[FIRST \"\\ud83d\"]\n", 1, 8, "JSON string");
    assert_refused("\xFF\xFEI", 1, 1, "UTF-16");
}

TEST(a_damaged_log_is_refused_at_a_line_or_can_be_written) {
    const char *whole = whole_game_with("INIT", "# Debug FIRST: x\nINIT");
    Random random = random_start(1, 0);
    for (int trial = 0; trial < 2000; trial++) {
        size_t length = 1 + random_below(&random, (uint32_t)strlen(whole));
        char *text = malloc(length);
        memcpy(text, whole, length);
        text[random_below(&random, (uint32_t)length)] = (char)random_below(&random, 256);
        TesseraCxRecord record;
        TesseraError error;
        if (tessera_cx_record_parse(text, length, &record, &error) != TESSERA_OK)
            assert_in_range(error.line, 1, 73);
        else if (record.dealt)
            assert_true(tessera_cx_record_format(&record, NULL, 0) > 0);
        tessera_cx_record_free(&record);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_is_replayed_and_written_back),
        cmocka_unit_test(the_websites_form_has_no_header_and_no_finish),
        cmocka_unit_test(interrupted_and_forfeited_games_round_trip),
        cmocka_unit_test(debug_lines_keep_their_places),
        cmocka_unit_test(a_log_as_people_save_it_reads_the_same),
        cmocka_unit_test(text_from_bots_cannot_leave_its_line),
        cmocka_unit_test(writing_stays_in_its_buffer_and_refuses_illegal_moves),
        cmocka_unit_test(a_wrong_move_or_draw_is_named),
        cmocka_unit_test(a_wrong_ending_is_named),
        cmocka_unit_test(what_is_not_one_log_is_refused),
        cmocka_unit_test(a_damaged_log_is_refused_at_a_line_or_can_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
