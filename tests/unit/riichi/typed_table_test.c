/* A typed table gives the state that it describes, or is refused with the cause. */
#include <stdio.h>
#include <string.h>
#include <tessera/riichi.h>

#include "base/common.h"
#include "support/check.h"

#define HAND "hand 234m567p2278s345sW\n"
#define SANMA_HAND "hand 999m567p2278s345sN\n"
#define SCORES(east, south, west, north)                                                           \
    "indicators 3p\nEast " #east "\n" HAND "South " #south "\nWest " #west "\nNorth " #north

static TesseraError error;
static int seat;

static TesseraStatus parse(TesseraMjPreset preset, const char *text, TesseraRiState *table) {
    TesseraRiRules rules = tessera_ri_preset_rules(preset);
    return tessera_ri_state_parse(text, strlen(text), &rules, table, &seat, &error);
}

static TesseraRiState parsed(TesseraMjPreset preset, const char *text) {
    TesseraRiState table;
    if (parse(preset, text, &table) != TESSERA_OK) fail_msg("%s: %s", text, error.message);
    return table;
}

static void assert_refused(TesseraMjPreset preset, const char *text, const char *cause) {
    TesseraRiState table;
    if (parse(preset, text, &table) == TESSERA_OK) fail_msg("%s is accepted", text);
    if (!strstr(error.message, cause)) fail_msg("%s: %s", text, error.message);
}

TEST(nothing_is_given_twice) {
    static const char *const lines[] = {"round East 2", "honba 1",   "sticks 1",   "wall 40",
                                        "drawn 3z",     "from West", "West 25000", "South"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s\nindicators 3p\nEast\n" HAND "%s", lines[i], lines[i]);
        assert_refused(TESSERA_MJ_TENHOU, text, "is given twice");
        assert_int_equal(error.line, 5);
    }
    assert_refused(TESSERA_MJ_TENHOU, "indicators 3p\nindicator 4p", "is given twice");
    assert_refused(TESSERA_MJ_TENHOU, "East\n" HAND HAND, "is given twice");
    assert_refused(TESSERA_MJ_TENHOU, "indicators 3p\nEast\n" HAND "West\n" HAND, "give one hand");
}

TEST(scores_with_a_slip_are_refused) {
    static const char *const cases[][2] = {
        {SCORES(250, 250, 250, 250), "give it in full"},
        {SCORES(25, 25, 25, 25), "give it in full"},
        {SCORES(300, 200, 400, 100), "not in hundreds"},
        {"indicators 3p\nWest 300\nEast 200\n" HAND, "not in hundreds"},
        {SCORES(250000, 25000, 25000, 25000), "a zero too many"},
        {SCORES(20000, 48000, 25000, 25000), "a zero too many"},
        {"indicators 3p\nEast 180000\n" HAND, "a zero too many"},
        {SCORES(2500, 25000, 25000, 25000), "a zero too few"},
        {SCORES(-1000, 51000, 25000, 25000), "East is below zero"},
        {"East 25,00", "expected a score"},
        {"East 1000000,000", "expected a score"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(TESSERA_MJ_TENHOU, cases[i][0], cases[i][1]);
}

TEST(rough_scores_and_other_starts_are_taken) {
    parsed(TESSERA_MJ_TENHOU, SCORES(31000, 18000, 27000, 22000));
    parsed(TESSERA_MJ_TENHOU, SCORES(31000, 29000, 20000, 40000));
    parsed(TESSERA_MJ_TENHOU, SCORES(20000, 20000, 20000, 31000) "\nsticks 9");
    parsed(TESSERA_MJ_M_LEAGUE, SCORES(-21000, 110000, 5000, 6000));
    assert_int_equal(parsed(TESSERA_MJ_TENHOU, "indicators 3p\nEast 31,400\n" HAND).scores[0],
                     31400);
}

TEST(lines_come_in_any_order) {
    static const char *const lines[] = {"melds [555z]",   "hand 234m067p2278s", "drawn 7m",
                                        "discards 1z 2z", "round South 2",      "indicators 3p"};
    TesseraRiState first;
    for (size_t order = 0; order < 720; order++) {
        const char *left[COUNT_OF(lines)];
        char text[200];
        memcpy(left, lines, sizeof lines);
        int length = snprintf(text, sizeof text, "West 18000\n");
        for (size_t count = COUNT_OF(lines), rest = order; count; rest /= count--) {
            length += snprintf(text + length, sizeof text - length, "%s\n", left[rest % count]);
            left[rest % count] = left[count - 1];
        }
        TesseraRiState table = parsed(TESSERA_MJ_TENHOU, text);
        if (!order) first = table;
        assert_true(seat == 3 && table.round == 5 && table.wall == first.wall);
        assert_true(table.players[3].meld_count == 1 &&
                    table.players[3].held == first.players[3].held);
        assert_memory_equal(&table.visible, &first.visible, sizeof table.visible);
    }
}

TEST(the_third_dragon_makes_its_feeder_liable) {
    static const struct {
        const char *melds, *river;
        int liable;
    } cases[] = {{"[PPP] [FFF] [CCC]", "C^", 1},
                 {"[CCC] [FFF] [PPP]", "C^", 0},
                 {"[PPP] [FFF] [CCC]", "N", TESSERA_RI_NOBODY},
                 {"[PPP] [CCC]", "C^", TESSERA_RI_NOBODY}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[200];
        snprintf(text, sizeof text,
                 "indicators 9s\nEast\ndiscards P^ 9m\nSouth\nhand 23678m4688p3579s\ndrawn 1p\n"
                 "discards %s\nWest\nmelds %s\n",
                 cases[i].river, cases[i].melds);
        assert_int_equal(parsed(TESSERA_MJ_TENHOU, text).players[2].liable, cases[i].liable);
    }
}

TEST(the_tile_after_a_plus_is_the_drawn_one) {
    const char *text = "indicators 3p\nEast\nhand 234m567p2278s34sW+1p\n";
    assert_string_equal(tessera_ri_tile_name(parsed(TESSERA_MJ_TENHOU, text).last.tile), "1p");
    assert_refused(TESSERA_MJ_TENHOU, "drawn W\nEast\nhand 234m567p2278s34sW+1p",
                   "different tiles");
}

TEST(a_round_that_the_rules_never_reach_is_refused) {
    parsed(TESSERA_MJ_TENHOU, "round West 4\nindicators 3p\nEast\n" HAND);
    assert_refused(TESSERA_MJ_TENHOU, "round North 1", "before that round");
    assert_refused(TESSERA_MJ_WRC, "round West 1", "before that round");
}

TEST(three_players_set_norths_aside) {
    TesseraRiState table =
        parsed(TESSERA_MJ_TENHOU_SANMA,
               "round South 3\nindicators 1m\nEast 40000\nnorths 2\ndiscards 1p 2p*\n"
               "South\n" SANMA_HAND "kita 1\ndiscards 9p\nWest\ndiscards 9s");
    assert_true(seat == 0 && table.round == 6);
    assert_memory_equal(table.scores, ((int32_t[]){35000, 35000, 40000, 0}), sizeof table.scores);
    assert_true(table.players[2].norths == 2 && table.players[0].norths == 1);
    assert_int_equal(table.visible.counts[TESSERA_MJ_NORTH], 3);
    assert_int_equal(table.wall, 55 - 4 - 3 - 1);
    TesseraRiAction actions[TESSERA_RI_MOST_ACTIONS];
    tessera_ri_state_actions(&table, seat, actions);
    assert_true(actions[0].kind == TESSERA_RI_RIICHI && actions[1].kind == TESSERA_RI_KITA);
}

TEST(what_three_players_lack_is_refused) {
    static const char *const cases[][2] = {
        {"North 35000", "no North seat"},
        {"from North", "no North seat"},
        {"round East 4", "from 1 to 3"},
        {"wall 55", "from 0 to 54"},
        {"East\nmelds [234p]", "has no chi"},
        {"indicators 3p\nEast\n" HAND, "of 2m, and these rules have 0"},
        {"indicators 3p\nEast\n" SANMA_HAND "norths 4", "5 of N"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(TESSERA_MJ_TENHOU_SANMA, cases[i][0], cases[i][1]);
    assert_refused(TESSERA_MJ_TENHOU, "East\nnorths 1", "tenhou-sanma");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_given_twice),
        cmocka_unit_test(scores_with_a_slip_are_refused),
        cmocka_unit_test(rough_scores_and_other_starts_are_taken),
        cmocka_unit_test(lines_come_in_any_order),
        cmocka_unit_test(the_third_dragon_makes_its_feeder_liable),
        cmocka_unit_test(the_tile_after_a_plus_is_the_drawn_one),
        cmocka_unit_test(a_round_that_the_rules_never_reach_is_refused),
        cmocka_unit_test(three_players_set_norths_aside),
        cmocka_unit_test(what_three_players_lack_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
