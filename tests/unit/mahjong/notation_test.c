#include <stdlib.h>
#include <string.h>

#include "mahjong/types.h"
#include "support/check.h"
#include "support/slow_shanten.h"

static void assert_reads(const char *text, const char *expected) {
    char printed[TESSERA_MJ_TEXT_SIZE];
    TesseraMjTiles tiles = tiles_from(text);
    assert_string_equal(tessera_mj_tiles_format(&tiles, printed), expected);
}

static void assert_hand_reads(const char *text, const char *expected) {
    char printed[TESSERA_MJ_TEXT_SIZE];
    TesseraMjHand hand = hand_from(text);
    assert_string_equal(tessera_mj_hand_format(&hand, printed), expected);
}

static void assert_refused(const char *text, uint64_t column, const char *cause) {
    TesseraMjHand hand;
    TesseraError error;
    assert_int_equal(tessera_mj_hand_parse(text, strlen(text), &hand, &error), TESSERA_BAD_INPUT);
    assert_contains(error.message, cause);
    assert_int_equal(error.column, column);
}

TEST(mpsz_is_read_in_any_order_and_spacing) {
    assert_reads("123m405p77z", "123m405p77z");
    assert_reads(" 77z\t540p,3m 21m\r\n", "123m405p77z");
    assert_reads("\xEF\xBB\xBF"
                 "123M405P77Z",
                 "123m405p77z");
    assert_reads("１２３ｍ　４０５ｐ、７７ｚ", "123m405p77z");
    assert_reads("", "");
}

TEST(every_name_of_an_honour_is_read) {
    static const char *const spellings[] = {
        "E S W N B F Z",  "ESWNPFC",        "eswnbfz",       "東南西北白發中",
        "東南西北白発中", "东南西北白发中", "🀀🀁🀂🀃🀆🀅🀄\uFE0F",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_reads(spellings[i], "1234567z");
    assert_reads("B P 白 🀆 F 發 🀅 Z C", "555566677z");
    assert_reads("E 東 东 🀀 S 南 🀁 W 西", "111122233z");
    assert_reads("🀂 北 🀃 中 🀄 N", "344477z");
}

TEST(unicode_number_tiles_are_read) {
    assert_reads("🀇🀈🀏 🀙🀛🀡 🀐🀓🀘", "129m139p149s");
}

TEST(a_letter_is_a_suit_only_straight_after_digits) {
    assert_reads("1S", "1s");
    assert_reads("1mS", "1m2z");
    assert_reads("1sS", "1s2z");
    assert_reads("2Z Z", "27z");
    assert_reads("P1P", "1p5z");
}

TEST(every_spelling_of_a_red_five_is_read) {
    assert_reads("0m 5pr r5s", "0m0p0s");
    assert_reads("5MR R5P", "0m0p");
    assert_reads("34r5m 45pr r567s", "340m40p067s");
    assert_reads("5mr6p", "0m6p");
    assert_reads("4mr5p", "4m0p");
    assert_reads("5mr5pr5sr", "0m0p0s");
    assert_reads("r5mr5pr5s", "0m0p0s");
    assert_reads("5mr5m", "05m");
    assert_reads("5mr5z", "0m5z");
}

TEST(what_reads_two_ways_is_refused_with_both) {
    assert_refused("5mr5p", 3, "as '5mr 5p' or as '5m r5p'");
    assert_refused("345sr567m", 5, "as '5sr 5m' or as '5s r5m'");
    assert_refused("5mr5pr5s", 3, "reads two ways");
}

TEST(what_is_unknown_is_pointed_at) {
    assert_refused("123m4x", 6, "'x' is not a suit");
    assert_refused("1E", 2, "'E' is not a suit");
    assert_refused("123m 456", 6, "'456' has no suit");
    assert_refused("123 s", 1, "'123' has no suit");
    assert_refused("1m 0 2m", 4, "'0' has no suit");
    assert_refused("m123", 1, "'m' has no digits");
    assert_refused("128z", 3, "no tile '8z'");
    assert_refused("0z", 1, "no tile '0z'");
    assert_refused("r5z", 1, "no tile 'r5z'");
    assert_refused("4mr", 3, "fits no five");
    assert_refused("0mr", 3, "fits no five");
    assert_refused("r4m", 1, "fits no five");
    assert_refused("東南X", 3, "unknown tile 'X'");
    assert_refused("1m🀢", 3, "U+1F022");
    assert_refused("1m\xFF", 3, "not UTF-8");
    assert_refused("1m\n 2m ?", 5, "unknown tile '?'");
    assert_refused("\xFF\xFE"
                   "1",
                   1, "UTF-16");
}

TEST(melds_are_read_anywhere) {
    assert_hand_reads("[5m3m4m] 1z (2222m) [C C C] [0555p]", "1z [345m] (2222m) [777z] [0555p]");
    assert_hand_reads("24p567m123s66z[3333p]", "567m24p123s66z [3333p]");
    assert_hand_reads("11z [4p 5pr 6p]", "11z [406p]");
}

TEST(a_meld_that_is_no_meld_is_refused) {
    static const char *const melds[] = {"[135m]",  "[123z]",   "[89m1p]", "[11m]",
                                        "[1234m]", "[1m2p3s]", "[1123m]", "[]"};
    for (size_t i = 0; i < COUNT_OF(melds); i++)
        assert_refused(melds[i], 1, "is not a meld");
    assert_refused("1z (345m)", 4, "write [345m]");
    assert_refused("1z (111m)", 4, "not a concealed quad");
    assert_refused("1z [345m", 4, "no ']'");
    assert_refused("1z (2222m]", 4, "no ')'");
    assert_refused("1z [[345m]]", 4, "no ']'");
    assert_refused("1z 345m]", 8, "closes no meld");
    assert_refused("[123m][123m][123m][123m][123p]1z", 25, "at most four melds");
    assert_int_equal(tessera_mj_tiles_parse("[123m]", 6, NULL, &(TesseraMjTiles){0}, NULL),
                     TESSERA_BAD_INPUT);
}

TEST(a_fifth_copy_is_refused) {
    assert_refused("55550m", 5, "a fifth 5m");
    assert_refused("11m [111m]", 8, "a fifth 1m");
    TesseraMjTiles held = tiles_from("111z"), seen = tiles_from("9s");
    TesseraError error;
    assert_int_equal(tessera_mj_tiles_parse("E 2m E", 6, &held, &seen, &error), TESSERA_BAD_INPUT);
    assert_int_equal(error.column, 6);
    assert_int_equal(tessera_mj_tiles_types(&seen), type_bit(26));
}

TEST(an_impossible_size_is_refused) {
    assert_refused("", 1, "empty");
    assert_refused("123m", 1, "3 tiles");
    assert_refused("123456789m1234567p", 1, "16 tiles");
    assert_refused("123456789m1234p [111z]", 1, "16 tiles");
    assert_refused("(1111z)", 1, "3 tiles");
}

TEST(overlong_text_is_refused) {
    char text[TESSERA_MJ_LONGEST_TEXT + 1];
    TesseraMjTiles tiles;
    memset(text, ' ', sizeof text);
    assert_ok(tessera_mj_tiles_parse(text, sizeof text - 1, NULL, &tiles, NULL));
    assert_int_equal(tessera_mj_tiles_parse(text, sizeof text, NULL, &tiles, NULL),
                     TESSERA_TOO_LARGE);
}

TEST(a_printed_hand_reads_back) {
    Random random = random_start(1, 0);
    for (int i = 0; i < 2000; i++) {
        int melds = i % 5;
        TesseraMjHand hand = random_hand(&random, 13 + i % 2 - 3 * melds, melds);
        hand.concealed.reds[i % 3] = hand.concealed.counts[suit_five(i % 3)] / 2;
        char text[TESSERA_MJ_TEXT_SIZE];
        TesseraMjHand read = hand_from(tessera_mj_hand_format(&hand, text));
        assert_memory_equal(&read, &hand, sizeof hand);
    }
}

TEST(any_text_gives_a_legal_hand_or_a_column_within_it) {
    static const char alphabet[] = "5555012389mmppszrrEC[]() \xE6\x9D\xB1";
    Random random = random_start(2, 0);
    int hands = 0;
    for (int i = 0; i < 50000; i++) {
        size_t length = 1 + random_below(&random, 9);
        char *text = malloc(length); /* with no NUL, so that a sanitizer sees any overrun */
        for (size_t at = 0; at < length; at++)
            text[at] = alphabet[random_below(&random, sizeof alphabet - 1)];
        TesseraMjHand hand;
        TesseraError error;
        if (tessera_mj_hand_parse(text, length, &hand, &error) == TESSERA_OK) {
            assert_ok(tessera_mj_hand_check(&hand, NULL));
            hands++;
        } else {
            assert_in_range(error.column, 1, length);
        }
        free(text);
    }
    assert_true(hands > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mpsz_is_read_in_any_order_and_spacing),
        cmocka_unit_test(every_name_of_an_honour_is_read),
        cmocka_unit_test(unicode_number_tiles_are_read),
        cmocka_unit_test(a_letter_is_a_suit_only_straight_after_digits),
        cmocka_unit_test(every_spelling_of_a_red_five_is_read),
        cmocka_unit_test(what_reads_two_ways_is_refused_with_both),
        cmocka_unit_test(what_is_unknown_is_pointed_at),
        cmocka_unit_test(melds_are_read_anywhere),
        cmocka_unit_test(a_meld_that_is_no_meld_is_refused),
        cmocka_unit_test(a_fifth_copy_is_refused),
        cmocka_unit_test(an_impossible_size_is_refused),
        cmocka_unit_test(overlong_text_is_refused),
        cmocka_unit_test(a_printed_hand_reads_back),
        cmocka_unit_test(any_text_gives_a_legal_hand_or_a_column_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
