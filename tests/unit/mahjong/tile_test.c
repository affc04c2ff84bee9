#include <string.h>

#include "support/check.h"
#include "support/slow_shanten.h"

TEST(an_indicator_shows_the_next_tile_of_its_cycle) {
    char shown[2 * TESSERA_MJ_TYPES + 1] = "";
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        memcpy(shown + 2 * type, tessera_mj_type_name(tessera_mj_indicator_dora(type)), 2);
    assert_string_equal(shown, "2m3m4m5m6m7m8m9m1m2p3p4p5p6p7p8p9p1p2s3s4s5s6s7s8s9s1s"
                               "2z3z4z1z6z7z5z");
    assert_int_equal(tessera_mj_indicator_dora(-1), TESSERA_MJ_NONE);
    assert_int_equal(tessera_mj_indicator_dora(TESSERA_MJ_TYPES), TESSERA_MJ_NONE);
}

TEST(values_out_of_range_have_no_name) {
    assert_string_equal(tessera_mj_type_name(TESSERA_MJ_NONE), "");
    assert_string_equal(tessera_mj_type_name(TESSERA_MJ_TYPES), "");
    assert_string_equal(tessera_mj_form_name((TesseraMjForm)TESSERA_MJ_FORMS), "");
    assert_string_equal(tessera_mj_group_kind_name((TesseraMjGroupKind)5), "");
}

static void assert_group(TesseraMjGroup group, const char *expected) {
    char text[TESSERA_MJ_TEXT_SIZE];
    assert_string_equal(tessera_mj_group_format(group, text), expected);
}

TEST(a_group_has_its_tiles_or_none) {
    assert_group((TesseraMjGroup){.kind = TESSERA_MJ_RUN, .type = 12, .reds = 1}, "406p");
    assert_group((TesseraMjGroup){.kind = TESSERA_MJ_QUAD, .type = TESSERA_MJ_RED}, "7777z");
    assert_group((TesseraMjGroup){.kind = TESSERA_MJ_RUN, .type = 7}, "");
    assert_group((TesseraMjGroup){.kind = TESSERA_MJ_RUN, .type = TESSERA_MJ_EAST}, "");
    assert_group((TesseraMjGroup){.kind = TESSERA_MJ_PAIR, .type = 0, .reds = 1}, "");
    assert_group((TesseraMjGroup){.kind = TESSERA_MJ_PAIR, .type = 31, .reds = 1}, "");
    assert_group((TesseraMjGroup){.kind = TESSERA_MJ_PAIR, .type = TESSERA_MJ_TYPES}, "");
    assert_group((TesseraMjGroup){.kind = 5}, "");
}

TEST(a_hand_built_wrongly_is_refused) {
    const TesseraMjHand sound = hand_from("1155m [123m]");
    TesseraMjHand wrong[] = {sound, sound, sound, sound, sound, sound};
    wrong[0].meld_count = 5;
    wrong[1].melds[0].called = false;
    wrong[2].melds[0].kind = TESSERA_MJ_PAIR;
    wrong[3].melds[0].kind = TESSERA_MJ_TRIPLET;
    wrong[4].concealed.reds[0] = 3;
    wrong[5].concealed.counts[0] = UINT8_MAX;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(tessera_mj_hand_check(&wrong[i], NULL), TESSERA_BAD_INPUT);
}

TEST(the_longest_text_fits) {
    TesseraMjHand hand = {.meld_count = UINT8_MAX};
    memset(&hand.concealed, UINT8_MAX, sizeof hand.concealed);
    for (int i = 0; i < TESSERA_MJ_MOST_MELDS; i++)
        hand.melds[i].kind = TESSERA_MJ_QUAD;
    char text[TESSERA_MJ_TEXT_SIZE];
    assert_int_equal(strlen(tessera_mj_hand_format(&hand, text)), 136 + 4 + 4 * strlen(" (1111m)"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_indicator_shows_the_next_tile_of_its_cycle),
        cmocka_unit_test(values_out_of_range_have_no_name),
        cmocka_unit_test(a_group_has_its_tiles_or_none),
        cmocka_unit_test(a_hand_built_wrongly_is_refused),
        cmocka_unit_test(the_longest_text_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
