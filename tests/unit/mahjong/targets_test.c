#include <stdlib.h>
#include <tessera/mahjong/targets.h>

#include "base/random.h"
#include "mahjong/types.h"
#include "support/check.h"
#include "support/slow_targets.h"

enum { CASES = 60 };

/* Each type with a chance of one in four. */
static TesseraMjTypes some_types(Random *random) {
    TesseraMjTypes half = random_next(random) & ALL_TYPES;
    return half & random_next(random);
}

/* Leaves copies of a dozen types or so: neighbours, orphans, or any. */
static TesseraMjDoraCase small_case(int number) {
    Random random = random_start(1, (uint64_t)number);
    TesseraMjTypes kept = number % 3 == 0   ? (TesseraMjTypes)0x7FF << random_below(&random, 24)
                          : number % 3 == 1 ? ORPHAN_TYPES
                                            : some_types(&random);
    TesseraMjDoraCase problem = {.dora = some_types(&random)};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        problem.discarded[type] = kept & type_bit(type) ? random_below(&random, 9) % 6 % 4 : 4;
    return problem;
}

static void assert_groups_make_the_hand(const TesseraMjDoraHand *hand) {
    static const int groups[] = {5, 7, 13}, pairs[] = {1, 7, 1}, singles[] = {0, 0, 12};
    TesseraMjTiles tiles = {0};
    int kinds[TESSERA_MJ_SINGLE + 1] = {0};
    for (int i = 0; i < hand->group_count; i++) {
        TesseraMjTiles group = tessera_mj_group_tiles(hand->groups[i]);
        tessera_mj_tiles_add(&tiles, &group);
        kinds[hand->groups[i].kind]++;
    }
    assert_memory_equal(&tiles, &hand->tiles, sizeof tiles);
    assert_int_equal(hand->group_count, groups[hand->form]);
    assert_int_equal(kinds[TESSERA_MJ_PAIR], pairs[hand->form]);
    assert_int_equal(kinds[TESSERA_MJ_SINGLE], singles[hand->form]);
}

static void assert_list(const TesseraMjDoraCase *problem, uint32_t forms, size_t capacity,
                        const SlowTarget *all, size_t count) {
    TesseraMjDoraHand *hands = calloc(capacity, sizeof *hands);
    TesseraMjTargetOptions options = {.forms = forms};
    size_t found, matched = 0;
    assert_ok(tessera_mj_targets_best(problem, &options, hands, capacity, &found, NULL));
    for (size_t i = 0; i < count && matched < capacity; i++) {
        if (forms && !(forms >> all[i].best_form & 1)) continue;
        const TesseraMjDoraHand *hand = &hands[matched++];
        assert_memory_equal(hand->tiles.counts, all[i].counts, TESSERA_MJ_TYPES);
        assert_int_equal(hand->score, all[i].score);
        assert_int_equal(hand->form, all[i].best_form);
        assert_groups_make_the_hand(hand);
    }
    assert_int_equal(found, matched);
    free(hands);
}

static void add_hand(TesseraMjTally *tally, const SlowTarget *hand) {
    tally->hands++;
    tally->ways += hand->ways;
}

static void assert_count(const TesseraMjDoraCase *problem, const SlowTarget *all, size_t count) {
    TesseraMjTargetCount expected = {0}, counted;
    for (const SlowTarget *hand = all; hand < all + count; hand++) {
        if (hand->size != 14) continue;
        add_hand(&expected.total, hand);
        if (hand->forms == 3) add_hand(&expected.regular_and_seven_pairs, hand);
        for (int form = 0; form < TESSERA_MJ_FORMS; form++)
            if (hand->forms >> form & 1) add_hand(&expected.forms[form], hand);
    }
    assert_ok(tessera_mj_targets_count(problem, &counted, NULL));
    assert_memory_equal(&counted, &expected, sizeof counted);
}

TEST(lists_and_counts_match_trying_every_hand) {
    unsigned forms_met = 0, sizes_met = 0;
    for (int number = 0; number < CASES; number++) {
        TesseraMjDoraCase problem = small_case(number);
        size_t count;
        SlowTarget *all = slow_targets(&problem, &count);
        assert_count(&problem, all, count);
        assert_list(&problem, 0, count + 1, all, count);
        for (uint32_t forms = 0; forms < 8; forms++)
            for (size_t capacity = 1; capacity < 200; capacity = 3 * capacity - 1)
                assert_list(&problem, forms, capacity, all, count);
        for (size_t i = 0; i < count; i++) {
            forms_met |= 1U << all[i].forms;
            sizes_met |= 1U << (all[i].size - 14);
        }
        free(all);
    }
    assert_int_equal(forms_met, 0x1E); /* each form alone, and regular with seven pairs */
    assert_int_equal(sizes_met, 0x1F); /* none to four quads */
}

TEST(a_full_set_has_the_published_totals) {
    TesseraMjTargetCount count;
    assert_ok(tessera_mj_targets_count(&(TesseraMjDoraCase){0}, &count, NULL));
    assert_int_equal(count.total.hands, 16873619);
    assert_int_equal(count.total.ways, 12859078207674);
    assert_int_equal(count.forms[TESSERA_MJ_REGULAR].hands, 11498658);
    assert_int_equal(count.regular_and_seven_pairs.hands, 4668);
}

TEST(a_full_set_has_the_known_best_of_each_form) {
    static const uint64_t best[] = {100663296, 1959552, 1308622848};
    for (int form = 0; form < TESSERA_MJ_FORMS; form++) {
        TesseraMjTargetOptions options = {.forms = 1U << form};
        TesseraMjDoraHand hand;
        size_t found;
        assert_ok(
            tessera_mj_targets_best(&(TesseraMjDoraCase){0}, &options, &hand, 1, &found, NULL));
        assert_int_equal(hand.score, best[form]);
    }
}

TEST(bad_arguments_are_refused) {
    const TesseraMjDoraCase sound = {0}, fifth = {.discarded = {5}};
    TesseraMjDoraHand hand;
    TesseraMjTargetCount count;
    size_t found = 1;
    assert_ok(tessera_mj_targets_best(&sound, NULL, NULL, 0, &found, NULL));
    assert_int_equal(found, 0);
    assert_int_equal(tessera_mj_targets_best(&fifth, NULL, &hand, 1, &found, NULL),
                     TESSERA_BAD_INPUT);
    assert_int_equal(tessera_mj_targets_count(&fifth, &count, NULL), TESSERA_BAD_INPUT);
    assert_int_equal(tessera_mj_targets_best(&sound, &(TesseraMjTargetOptions){.forms = 8}, &hand,
                                             1, &found, NULL),
                     TESSERA_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_counts_match_trying_every_hand),
        cmocka_unit_test(a_full_set_has_the_published_totals),
        cmocka_unit_test(a_full_set_has_the_known_best_of_each_form),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
