/* Every figure and choice of the engine over seeded games, as one number. With the network of
 * release 0.2.0 it must never change. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <tessera/riichi.h>

#include "base/random.h"
#include "support/check.h"

static void add_words(uint64_t *signature, const void *words, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        *signature = mix_bits(*signature + word + 1);
    }
}

#define ADD(object) add_words(signature, &(object), sizeof(object))

static void add_analysis(uint64_t *signature, const TesseraRiAnalysis *analysis) {
    for (int i = 0; i < analysis->option_count; i++) {
        TesseraRiOption option = analysis->options[i];
        const float figures[] = {option.value,   option.win,           option.win_points,
                                 option.deal_in, option.later_deal_in, option.deal_in_points};
        const int facts[] = {option.discard, option.shanten, option.useful_copies};
        ADD(option.action), ADD(figures), ADD(facts), ADD(option.useful);
    }
    ADD(analysis->ready), ADD(analysis->danger), ADD(analysis->danger_by_seat);
    ADD(analysis->places);
}

/* Each game has its own rules and points. The last seat now and then takes any action at all, which
 * reaches the quads and odd calls that no level would. */
static void add_game(uint64_t *signature, int game, TesseraRiEngineOptions options) {
    TesseraRiRules rules = tessera_ri_preset_rules(game % 4);
    rules.east_only = game > 0;
    tessera_ri_preset_placement(game % 4, options.placement_points);
    Random random = random_start(game, 0);
    TesseraRiTable table;
    assert_ok(tessera_ri_table_start(&table, &rules, game, NULL, NULL));
    while (table.seat != TESSERA_RI_NOBODY) {
        TesseraRiAnalysis analysis;
        TesseraRiAction action;
        options.level = TESSERA_RI_FULL;
        assert_ok(tessera_ri_analyze(&table.state, table.seat, &options, &analysis, NULL));
        add_analysis(signature, &analysis);
        if (table.seat == 2) options.level = TESSERA_RI_PLAIN;
        assert_ok(tessera_ri_choose(&table.state, table.seat, &options, &action, NULL));
        ADD(action);
        if (table.seat == 3 && !random_below(&random, 3))
            action = table.actions[random_below(&random, table.action_count)];
        assert_ok(tessera_ri_table_act(&table, action, NULL, NULL));
    }
}

static void assert_signature(const TesseraRiNetwork *network, int games, uint64_t expected) {
    for (TesseraPath path = TESSERA_PATH_FASTEST; path <= TESSERA_PATH_PORTABLE; path++) {
        uint64_t signature = 0;
        for (int game = 0; game < games; game++)
            add_game(&signature, game, (TesseraRiEngineOptions){.network = network, .path = path});
        if (signature != expected) fail_msg("the signature is 0x%" PRIX64, signature);
    }
}

TEST(the_released_network_gives_its_values) {
    size_t length;
    char *file = read_test_file("tests/cases/released-0.2.0/riichi-engine/built-in.net", &length);
    TesseraRiNetwork *network;
    assert_ok(tessera_ri_network_create(file, length, &network, NULL));
    free(file);
    assert_signature(network, 8, 0x899FD5D68961765CU);
    tessera_ri_network_free(network);
}

/* A new network changes this one, and must first win `riichi match --sprt`. */
TEST(the_built_in_network_gives_its_values) {
    assert_signature(NULL, 2, 0xE7CB4184435D4649U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_released_network_gives_its_values),
        cmocka_unit_test(the_built_in_network_gives_its_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
