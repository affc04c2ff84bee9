#include "support/check.h"

#include <string.h>

#include "base/random.h"
#include "mahjong/dora/kernel.h"

static const TesseraPath paths[] = {TESSERA_PATH_FASTEST, TESSERA_PATH_PORTABLE};
static const int orphans[13] = {0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33};

/* The rules, taken literally: list every hand, quads included, and score each by the formula. */
typedef struct {
    const TesseraMjDoraCase *problem;
    uint8_t used[TESSERA_MJ_TYPES];
    uint64_t best;
    int quad_hands;
} Listing;

static uint64_t literal_score(const TesseraMjDoraCase *problem, const uint8_t *used, int factor) {
    uint64_t score = (uint64_t)factor;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        for (int copy = 0; copy < used[type]; copy++) {
            score = score * (uint64_t)(4 - problem->discarded[type] - copy) / (uint64_t)(copy + 1);
            if (problem->dora >> type & 1) score *= 2;
        }
    return score;
}

static void note_hand(Listing *listing, int factor) {
    uint64_t score = literal_score(listing->problem, listing->used, factor);
    if (score > listing->best) listing->best = score;
}

/* Adds `copies` of `width` types in a row, and tells whether that many are left. */
static bool add(Listing *listing, int first, int width, int copies) {
    bool fits = true;
    for (int type = first; type < first + width; type++) {
        listing->used[type] += copies;
        fits &= listing->used[type] + listing->problem->discarded[type] <= 4;
    }
    return fits;
}

static void list_regular(Listing *listing, int groups, int from, bool has_quad) {
    for (int type = 0; groups == 4 && type < TESSERA_MJ_TYPES; type++) {
        if (add(listing, type, 1, 2)) {
            note_hand(listing, 1);
            listing->quad_hands += has_quad;
        }
        add(listing, type, 1, -2);
    }
    for (int group = from; groups < 4 && group < 3 * TESSERA_MJ_TYPES; group++) {
        int type = group / 3, width = group % 3 ? 1 : 3, copies = group % 3 ? 2 + group % 3 : 1;
        if (width == 3 && (type >= 27 || type % 9 > 6)) continue;
        if (add(listing, type, width, copies))
            list_regular(listing, groups + 1, group, has_quad || copies == 4);
        add(listing, type, width, -copies);
    }
}

static void list_pairs(Listing *listing, int pairs, int from) {
    if (pairs == 7) note_hand(listing, 7);
    for (int type = from; pairs < 7 && type < TESSERA_MJ_TYPES; type++) {
        if (add(listing, type, 1, 2)) list_pairs(listing, pairs + 1, type + 1);
        add(listing, type, 1, -2);
    }
}

static Listing list_every_hand(const TesseraMjDoraCase *problem) {
    Listing listing = {.problem = problem};
    list_regular(&listing, 0, 0, false);
    list_pairs(&listing, 0, 0);
    for (int twice = 0; twice < 13; twice++) {
        bool fits = true;
        memset(listing.used, 0, sizeof listing.used);
        for (int i = 0; i < 13; i++)
            fits &= add(&listing, orphans[i], 1, 1 + (i == twice));
        if (fits) note_hand(&listing, 13);
    }
    return listing;
}

/* Only `types` types are left, in a row or among the orphans, so that runs and groups crowd. */
static TesseraMjDoraCase random_case(Random *random, int types) {
    TesseraMjDoraCase problem = {.dora = random_next(random) & ALL_TYPES};
    for (uint32_t thinning = random_below(random, 3); thinning > 0; thinning--)
        problem.dora &= random_next(random);
    memset(problem.discarded, 4, sizeof problem.discarded);
    uint32_t first = random_below(random, TESSERA_MJ_TYPES), spread = 2 + random_below(random, 4);
    bool on_orphans = types >= 13 && random_below(random, 2);
    for (int i = 0; i < types; i++) {
        int type = on_orphans && i < 13 ? orphans[i] : (int)(first + i) % TESSERA_MJ_TYPES;
        problem.discarded[type] = (uint8_t)random_below(random, spread);
    }
    return problem;
}

static void assert_hand_is_real(const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand) {
    static const int kinds_wanted[TESSERA_MJ_FORMS][3] = {{4, 1, 0}, {0, 7, 0}, {0, 1, 12}};
    static const int factors[TESSERA_MJ_FORMS] = {1, 7, 13};
    TesseraMjTiles tiles = {0};
    int kinds[3] = {0};
    for (int i = 0; i < hand->group_count; i++) {
        TesseraMjTiles group = tessera_mj_group_tiles(hand->groups[i]);
        tessera_mj_tiles_add(&tiles, &group);
        kinds[max_int(0, hand->groups[i].kind - TESSERA_MJ_QUAD)]++;
    }
    assert_memory_equal(kinds, kinds_wanted[hand->form], sizeof kinds);
    assert_memory_equal(&tiles, &hand->tiles, sizeof tiles);
    assert_int_equal(tessera_mj_tiles_count(&tiles), 14);
    TesseraMjTypes types = tessera_mj_tiles_types(&tiles);
    if (hand->form == TESSERA_MJ_SEVEN_PAIRS) assert_int_equal(count_bits(types), 7);
    if (hand->form == TESSERA_MJ_THIRTEEN_ORPHANS) assert_int_equal(types, ORPHAN_TYPES);
    assert_int_equal(hand->score, literal_score(problem, tiles.counts, factors[hand->form]));
    assert_int_equal(hand->score, hand->form_factor * hand->ways << hand->dora_tiles);
}

static void assert_batches_give(const TesseraMjDoraCase *problems, size_t count,
                                const uint64_t *expected) {
    uint64_t *scores = test_malloc(count * sizeof *scores);
    for (size_t path = 0; path < COUNT_OF(paths); path++) {
        memset(scores, 0xFF, count * sizeof *scores);
        assert_ok(tessera_mj_dora_solve_batch(problems, count, paths[path], scores, NULL));
        for (size_t i = 0; i < count; i++)
            assert_int_equal(scores[i], expected[i]);
    }
    test_free(scores);
}

TEST(every_solver_agrees_with_listing_every_hand) {
    enum { CASES = 600 };
    static TesseraMjDoraCase problems[CASES];
    static uint64_t expected[CASES];
    int quad_hands = 0, outcomes[TESSERA_MJ_FORMS + 1] = {0};
    Random random = random_start(1, 0);
    for (int i = 0; i < CASES; i++) {
        problems[i] = random_case(&random, 4 + i % 12);
        Listing listing = list_every_hand(&problems[i]);
        expected[i] = listing.best;
        quad_hands += listing.quad_hands;

        TesseraMjDoraHand hand;
        uint64_t score;
        assert_ok(tessera_mj_dora_solve(&problems[i], &score, NULL));
        assert_ok(tessera_mj_dora_best_hand(&problems[i], &hand, NULL));
        assert_int_equal(score, expected[i]);
        assert_int_equal(hand.score, expected[i]);
        outcomes[score ? hand.form : TESSERA_MJ_FORMS]++;
    }
    assert_batches_give(problems, CASES, expected);
    assert_true(quad_hands > 0);
    for (int outcome = 0; outcome <= TESSERA_MJ_FORMS; outcome++)
        assert_true(outcomes[outcome] >= 10);
}

TEST(batches_agree_with_real_best_hands_on_fuller_walls) {
    enum { CASES = 6000 };
    static TesseraMjDoraCase problems[CASES];
    static uint64_t expected[CASES];
    Random random = random_start(2, 0);
    for (int i = 0; i < CASES; i++) {
        TesseraMjDoraHand hand;
        problems[i] = random_case(&random, i % 2 ? 4 + i % 31 : 4 + i % 7);
        assert_ok(tessera_mj_dora_best_hand(&problems[i], &hand, NULL));
        if (hand.score) assert_hand_is_real(&problems[i], &hand);
        assert_int_equal(hand.score == 0, hand.group_count == 0);
        expected[i] = hand.score;
    }
    assert_batches_give(problems, CASES, expected);
    for (size_t count = 0; count <= 70; count++)
        assert_batches_give(problems + count, count, expected + count);
}

TEST(the_worked_examples) {
    TesseraMjDoraCase problems[] = {{.dora = 0}, {.dora = ORPHAN_TYPES}, {.dora = type_bit(8)}};
    memset(problems[2].discarded, 4, TESSERA_MJ_TYPES);
    memcpy(problems[2].discarded, (uint8_t[]){1, 2, 2, 2, 2, 2, 2, 2, 0}, 9);
    TesseraMjDoraHand hand = {.group_count = 5,
                              .groups = {{.kind = TESSERA_MJ_PAIR, .type = 1},
                                         {.kind = TESSERA_MJ_TRIPLET, .type = 0},
                                         {.kind = TESSERA_MJ_RUN, .type = 2},
                                         {.kind = TESSERA_MJ_RUN, .type = 5},
                                         {.kind = TESSERA_MJ_TRIPLET, .type = 8}}};
    tsr_dora_rate(&problems[2], &hand);
    char text[TESSERA_MJ_TEXT_SIZE];
    assert_string_equal(tessera_mj_tiles_format(&hand.tiles, text), "11122345678999m");
    assert_int_equal(hand.score, 2048);
    assert_batches_give(
        problems, 3, (uint64_t[]){1308622848, 21440476741632, list_every_hand(&problems[2]).best});

    Weights weights[TESSERA_MJ_TYPES];
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        weights[type] = weigh((Shorts){0}, (Shorts){0});
    assert_int_equal(best_regular(weights)[0], 25 * LEVEL_2 + LEVEL_3);      /* 100,663,296 */
    assert_int_equal(best_seven_pairs(weights)[0], 7 * (LEVEL_2 + LEVEL_3)); /* 1,959,552 / 7 */
}

TEST(levels_put_every_possible_score_in_order) {
    enum { MOST_TWOS = 42, MOST_THREES = 14 };
    uint64_t power_of_three = 1;
    for (int threes = 1; threes <= MOST_THREES; threes++) {
        power_of_three *= 3;
        for (int twos = 0; twos <= MOST_TWOS; twos++) {
            assert_int_not_equal(threes * LEVEL_3, twos * LEVEL_2);
            assert_int_equal(threes * LEVEL_3 > twos * LEVEL_2, power_of_three > 1ULL << twos);
        }
    }
}

TEST(an_impossible_case_is_refused_by_every_call) {
    TesseraError error;
    TesseraMjDoraHand hand;
    uint64_t scores[40];
    for (int fault = 0; fault < 64; fault++) {
        TesseraMjDoraCase problems[40] = {0}, *bad = &problems[fault % 40];
        if (fault < TESSERA_MJ_TYPES) bad->discarded[fault] = fault % 2 ? 5 : 255;
        bad->dora = 1ULL << fault;
        assert_int_equal(tessera_mj_dora_solve(bad, scores, NULL), TESSERA_BAD_INPUT);
        assert_int_equal(tessera_mj_dora_best_hand(bad, &hand, NULL), TESSERA_BAD_INPUT);
        for (size_t path = 0; path < COUNT_OF(paths); path++) {
            assert_int_equal(tessera_mj_dora_solve_batch(problems, 40, paths[path], scores, &error),
                             TESSERA_BAD_INPUT);
            assert_string_equal(error.field, fault < TESSERA_MJ_TYPES ? "discarded" : "dora");
        }
    }
    assert_contains(error.message, "problems[23]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solver_agrees_with_listing_every_hand),
        cmocka_unit_test(batches_agree_with_real_best_hands_on_fuller_walls),
        cmocka_unit_test(the_worked_examples),
        cmocka_unit_test(levels_put_every_possible_score_in_order),
        cmocka_unit_test(an_impossible_case_is_refused_by_every_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
