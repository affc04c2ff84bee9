/* The table look-ups, against the definition. */
#include <string.h>

#include "support/check.h"
#include "support/slow_shanten.h"

static const TesseraMjOwnMelds TENHOU = TESSERA_MJ_OWN_MELDS_IGNORED;

/* Half have no melds, and the rest imply one to four. */
static TesseraMjHand random_concealed(Random *random, bool full) {
    int melds = random_below(random, 2) ? 0 : 1 + (int)random_below(random, 4);
    return random_hand(random, 13 + full - 3 * melds, 0);
}

static int shanten_of(const char *text) {
    TesseraMjHand hand = hand_from(text);
    return tessera_mj_shanten(&hand.concealed);
}

TEST(a_wait_on_a_fifth_copy_is_no_wait) {
    assert_int_equal(shanten_of("123456789p1111s"), 1);
    assert_int_equal(shanten_of("1111z"), 1);
    assert_int_equal(shanten_of("1111222233334z"), 3);
    assert_int_equal(shanten_of("11112222333444z"), 1);
}

TEST(four_of_a_kind_is_one_of_the_seven_pairs) {
    assert_int_equal(shanten_of("1199m1199p115577z"), -1);
    assert_int_equal(shanten_of("1111m1199p115577z"), 1);
}

TEST(a_short_hand_has_only_the_regular_form) {
    assert_int_equal(shanten_of("1199m1199p11z"), 2);
    assert_int_equal(shanten_of("19m19p19s12345z"), 6);
}

TEST(a_red_five_is_a_five) {
    assert_int_equal(shanten_of("340m055p406s11122z"), -1);
}

TEST(tiles_that_are_no_hand_have_no_shanten) {
    static const char *const wrong_sizes[] = {"", "123m", "123456789m123456p", "1111222233334444z",
                                              "111122223333444455556666777788889999m"};
    TesseraMjTypes useful = 1;
    for (size_t i = 0; i < COUNT_OF(wrong_sizes); i++) {
        TesseraMjTiles tiles = tiles_from(wrong_sizes[i]);
        assert_int_equal(tessera_mj_shanten(&tiles), TESSERA_MJ_NO_SHANTEN);
        assert_int_equal(tessera_mj_shanten_useful(&tiles, &useful), TESSERA_MJ_NO_SHANTEN);
        assert_int_equal(useful, 0);
    }
    TesseraMjTiles tiles = tiles_from("11m");
    assert_int_equal(tessera_mj_shanten_useful(&tiles, &useful), TESSERA_MJ_NO_SHANTEN);
    memset(tiles.counts, 4, sizeof tiles.counts);
    assert_int_equal(tessera_mj_shanten(&tiles), TESSERA_MJ_NO_SHANTEN);
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        for (int count = 5; count <= UINT8_MAX; count++) {
            tiles = (TesseraMjTiles){0};
            tiles.counts[type] = count;
            assert_int_equal(tessera_mj_shanten(&tiles), TESSERA_MJ_NO_SHANTEN);
        }
}

TEST(shanten_matches_the_definition) {
    Random random = random_start(1, 0);
    for (int i = 0; i < 6000; i++) {
        TesseraMjHand hand = random_concealed(&random, i % 2);
        assert_int_equal(tessera_mj_shanten(&hand.concealed), slow_shanten(&hand, TENHOU));
    }
}

TEST(useful_types_match_the_definition) {
    Random random = random_start(2, 0);
    for (int i = 0; i < 200; i++) {
        TesseraMjHand hand = random_concealed(&random, false);
        TesseraMjTypes useful;
        assert_int_equal(tessera_mj_shanten_useful(&hand.concealed, &useful),
                         slow_shanten(&hand, TENHOU));
        assert_int_equal(useful, slow_useful(&hand, TENHOU));
    }
}

TEST(useful_types_are_the_draws_that_lower_the_shanten) {
    Random random = random_start(3, 0);
    for (int i = 0; i < 40000; i++) {
        TesseraMjTiles tiles = random_concealed(&random, false).concealed;
        TesseraMjTypes useful, expected = 0;
        int shanten = tessera_mj_shanten_useful(&tiles, &useful);
        assert_int_equal(shanten, tessera_mj_shanten(&tiles));
        for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
            tiles.counts[type]++;
            if (tessera_mj_shanten(&tiles) < shanten) expected |= 1ULL << type;
            tiles.counts[type]--;
        }
        assert_int_equal(useful, expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wait_on_a_fifth_copy_is_no_wait),
        cmocka_unit_test(four_of_a_kind_is_one_of_the_seven_pairs),
        cmocka_unit_test(a_short_hand_has_only_the_regular_form),
        cmocka_unit_test(a_red_five_is_a_five),
        cmocka_unit_test(tiles_that_are_no_hand_have_no_shanten),
        cmocka_unit_test(shanten_matches_the_definition),
        cmocka_unit_test(useful_types_match_the_definition),
        cmocka_unit_test(useful_types_are_the_draws_that_lower_the_shanten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
