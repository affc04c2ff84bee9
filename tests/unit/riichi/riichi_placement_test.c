/* The engine pays a hand by its size alone, and must come to what the rules would pay. */
#include <tessera/riichi.h>

#include "riichi/engine/decide/placement.h"
#include "riichi/engine/networks.h"
#include "riichi/settle.h"
#include "support/check.h"

/* The last hand, so that each forecast is of the final score. */
static const char TABLE[] = "round South 4\nhonba 2\nindicators 9s\n"
                            "North 25000\ndiscards 9m 1p S\n"
                            "East 25000\ndiscards 9m C^\n"
                            "South 25000\nhand 23m678m46p88p3579s\ndrawn 1p\ndiscards P^ F^\n"
                            "West 25000\nmelds [PPP] [FFF] [CCC]\ndiscards S W 1m\n";

TEST(a_shown_yakuman_and_its_honba_are_paid_as_the_rules_say) {
    for (int discarder_pays = 0; discarder_pays < 2; discarder_pays++) {
        TesseraRiState table;
        int seat;
        assert_ok(tessera_ri_state_parse(TABLE, strlen(TABLE), NULL, &table, &seat, NULL));
        table.rules.discarder_pays_counters = discarder_pays;
        int winner = (seat + 1) % SEATS;
        assert_int_equal(table.players[winner].liable, dealer_of(&table));
        TesseraMjScore score = {.points = 32000,
                                .yakuman = 1,
                                .yaku_count = 1,
                                .yaku = {{.yaku = TESSERA_MJ_YAKU_DAISANGEN, .han = 13}}};
        TesseraRiResult result;
        tsr_ri_pay_win(&table, winner, &score, &result);
        assert_int_equal(result.deltas[seat], -16000 - 600 * discarder_pays);

        TesseraRiNetwork room;
        Forecaster forecaster;
        tsr_ri_forecaster_start(&forecaster, tsr_ri_builtin_network(false, &room),
                                TESSERA_PATH_FASTEST);
        PlacementValues values;
        tsr_ri_find_placement_values(&forecaster, &table, seat, false, NULL, &values);
        Standing paid = tsr_ri_standing(&table);
        for (int each = 0; each < SEATS; each++)
            paid.scores[each] += result.deltas[each];
        Forecast expected = tsr_ri_forecast_after(&forecaster, &table.rules, paid, seat);
        for (int place = 0; place < SEATS; place++)
            assert_true(values.yakuman_deal_in[0].places[place] == expected.places[place]);
        assert_true(values.yakuman_deal_in[0].score == expected.score);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shown_yakuman_and_its_honba_are_paid_as_the_rules_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
