/* The ways to complete a hand, against a list of every four melds and a pair. */
#include <math.h>
#include <tessera/riichi.h>

#include "base/exponential.h"
#include "riichi/engine/ways.h"
#include "support/check.h"

enum { GROUPS = TESSERA_MJ_TYPES + 3 * 7 };

typedef struct {
    const Sight *sight;
    const TesseraMjHand *hand;
    int used[TESSERA_MJ_TYPES], chosen[TESSERA_MJ_MOST_MELDS];
    double all, by_dora, simple, runs, value_honour, half_flush;
} Listing;

static double weight_of(const Listing *listing, int type, int copies) {
    double weight = 1;
    for (int i = 0; i < copies - listing->hand->concealed.counts[type]; i++)
        weight *= TILE_CHANCE * fmax(listing->sight->unseen[type] - i, 0) / (i + 1);
    return weight;
}

static bool is_value_honour(const Listing *listing, int type) {
    return honour_han(listing->sight->state, listing->sight->seat, type) > 0;
}

static void add_hand(Listing *listing, int melds, int pair) {
    const TesseraMjHand *hand = listing->hand;
    double weight = 1, dora = 1;
    bool value = false, runs = !hand->meld_count && !is_value_honour(listing, pair);
    TesseraMjTypes types = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        int copies = listing->used[type];
        if (copies > TESSERA_MJ_COPIES) return;
        if (!copies) continue;
        types |= type_bit(type);
        weight *= weight_of(listing, type, copies);
        bool red = type_is_five(type) && hand->concealed.reds[type_suit(type)];
        for (int i = copies * listing->sight->dora[type] + red; i > 0; i--)
            dora *= DORA_FACTOR;
    }
    for (int i = 0; i < melds; i++) {
        int group = listing->chosen[i];
        runs &= group >= TESSERA_MJ_TYPES;
        if (group >= TESSERA_MJ_TYPES || !is_value_honour(listing, group)) continue;
        value = true;
        weight *= hand->concealed.counts[group] < 3 ? CALLED_TRIPLET_FACTOR : 1;
    }
    for (int i = 0; i < hand->meld_count; i++) {
        types |= type_bit(hand->melds[i].type) * (hand->melds[i].kind == TESSERA_MJ_RUN ? 7 : 1);
        value |= is_value_honour(listing, hand->melds[i].type);
    }
    listing->all += weight;
    listing->by_dora += weight * dora;
    listing->simple += types & ORPHAN_TYPES ? 0 : weight;
    listing->runs += runs ? weight : 0;
    listing->value_honour += value ? weight : 0;
    for (int suit = 0; suit < TESSERA_MJ_SUITS; suit++)
        listing->half_flush += types & ~(suit_types(suit) | HONOUR_TYPES) ? 0 : weight;
}

static void use_group(Listing *listing, int group, int change) {
    int run = group - TESSERA_MJ_TYPES;
    for (int i = 0; i < 3; i++)
        listing->used[run < 0 ? group : run / 7 * SUIT_RANKS + run % 7 + i] += change;
}

static void list_hands(Listing *listing, int melds, int least) {
    if (melds >= TESSERA_MJ_MOST_MELDS - max_int(listing->hand->meld_count, 0)) {
        for (int pair = 0; pair < TESSERA_MJ_TYPES; pair++) {
            listing->used[pair] += 2;
            add_hand(listing, melds, pair);
            listing->used[pair] -= 2;
        }
        return;
    }
    for (int group = least; group < GROUPS; group++) {
        if (melds >= 2 && listing->chosen[melds - 2] == group) continue;
        listing->chosen[melds] = group;
        use_group(listing, group, 1);
        list_hands(listing, melds + 1, group);
        use_group(listing, group, -1);
    }
}

static double seven_pairs(const Listing *listing, int pairs, int least) {
    double sum = pairs == 0;
    for (int type = least; pairs && type < TESSERA_MJ_TYPES; type++)
        sum += weight_of(listing, type, 2) * seven_pairs(listing, pairs - 1, type + 1);
    return sum;
}

static void compare_with_the_list(const TesseraRiState *state, int seat) {
    Sight sight = sight_of(state, seat);
    TesseraMjHand hand = tessera_ri_state_hand(state, seat);
    KeptWays kept;
    tsr_ri_keep_ways(&sight, &hand.concealed, &kept);
    tiles_add(&hand.concealed, lowest_bit(state->players[seat].held), -1);
    Ways ways = tsr_ri_count_ways(&sight, &kept, &hand);
    Listing listing = {.sight = &sight, .hand = &hand};
    list_hands(&listing, 0, 0);
    const double found[] = {ways.all,  ways.by_dora,    ways.simple,
                            ways.runs, ways.half_flush, ways.seven_pairs};
    const double listed[] = {listing.all,        listing.by_dora,
                             listing.simple,     listing.runs,
                             listing.half_flush, hand.meld_count ? 0 : seven_pairs(&listing, 7, 0)};
    for (size_t i = 0; i < COUNT_OF(found); i++)
        assert_true(fabs(found[i] - listed[i]) <= 1e-4 * listed[i]);
    assert_true(fabs(ways.value_honour - listing.value_honour) <= 1e-4 * listing.all);
}

TEST(the_sums_match_a_list_of_every_complete_hand) {
    /* A closed hand has twelve million to list, and each meld leaves far fewer. */
    int wanted[TESSERA_MJ_MOST_MELDS + 1] = {1, 4, 20, 10}, left = 35;
    for (uint64_t seed = 1; left; seed++) {
        TesseraRiTable table;
        assert_ok(tessera_ri_table_start(&table, NULL, seed, NULL, NULL));
        while (table.seat != TESSERA_RI_NOBODY && left) {
            const TesseraRiState *now = &table.state;
            int *count = &wanted[now->players[table.seat].meld_count];
            if (now->phase == TESSERA_RI_TO_DISCARD && now->wall % 9 == 0 && *count) {
                compare_with_the_list(now, table.seat);
                --*count, left--;
            }
            TesseraRiEngineOptions options = {.level = TESSERA_RI_BEGINNER};
            TesseraRiAction action;
            assert_ok(tessera_ri_choose(now, table.seat, &options, &action, NULL));
            assert_ok(tessera_ri_table_act(&table, action, NULL, NULL));
        }
    }
}

TEST(the_logarithm_is_close_to_the_true_one) {
    for (int hundredths = -4000; hundredths <= 4000; hundredths++)
        assert_float_equal(logarithm(expf((float)hundredths / 100)), hundredths / 100.0, 1e-4);
    assert_true(isfinite(logarithm(0)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sums_match_a_list_of_every_complete_hand),
        cmocka_unit_test(the_logarithm_is_close_to_the_true_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
