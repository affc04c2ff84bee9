/* Usage: shanten_bench        times shanten and useful tiles on each set of a million hands
 *        shanten_bench SET    prints a set, one hand a line, for other libraries to be timed on
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tessera/mahjong/shanten.h>

#include "base/clock.h"
#include "base/random.h"
#include "mahjong/types.h"

enum { HANDS = 1000000, ROUNDS = 7 };

typedef struct {
    const char *name;
    int size;
    int types; /* the hand is dealt from the first so many */
    int turns; /* of drawing a tile and discarding for the lowest shanten */
} HandSet;

static const HandSet hand_sets[] = {
    {"dealt", 13, TESSERA_MJ_TYPES, 0},
    {"dealt-14", 14, TESSERA_MJ_TYPES, 0},
    {"played", 13, TESSERA_MJ_TYPES, 8},
    {"one-suit", 13, SUIT_RANKS, 0},
};

/* Rejecting the copies already held makes every other tile equally likely. */
static void draw(Random *random, int types, TesseraMjTiles *hand) {
    for (;;) {
        uint32_t tile = random_below(random, (uint32_t)types * TESSERA_MJ_COPIES);
        if (tile % TESSERA_MJ_COPIES < hand->counts[tile / TESSERA_MJ_COPIES]) continue;
        hand->counts[tile / TESSERA_MJ_COPIES]++;
        return;
    }
}

/* Tries the types from a random one on, so that no suit is favoured. */
static void discard(Random *random, TesseraMjTiles *hand) {
    int ready_at_best = tessera_mj_shanten(hand) < 0 ? 0 : tessera_mj_shanten(hand);
    for (uint32_t type = random_below(random, TESSERA_MJ_TYPES);;
         type = (type + 1) % TESSERA_MJ_TYPES) {
        if (!hand->counts[type]) continue;
        hand->counts[type]--;
        if (tessera_mj_shanten(hand) == ready_at_best) return;
        hand->counts[type]++;
    }
}

static void make_hands(const HandSet *set, TesseraMjTiles *hands) {
    Random random = random_start(1, 0);
    for (TesseraMjTiles *hand = hands; hand < hands + HANDS; hand++) {
        *hand = (TesseraMjTiles){0};
        for (int i = 0; i < set->size; i++)
            draw(&random, set->types, hand);
        for (int turn = 0; turn < set->turns; turn++) {
            draw(&random, set->types, hand);
            discard(&random, hand);
        }
    }
}

static int64_t sum_shanten(const TesseraMjTiles *hands) {
    int64_t sum = 0;
    for (int i = 0; i < HANDS; i++)
        sum += tessera_mj_shanten(&hands[i]);
    return sum;
}

static int64_t sum_useful(const TesseraMjTiles *hands) {
    int64_t sum = 0;
    TesseraMjTypes useful;
    for (int i = 0; i < HANDS; i++)
        sum += tessera_mj_shanten_useful(&hands[i], &useful);
    return sum;
}

static void time_hands(const char *set, const char *call, int64_t (*sum)(const TesseraMjTiles *),
                       const TesseraMjTiles *hands) {
    double least = 0;
    int64_t total = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = now_ms();
        total = sum(hands);
        double spent = now_ms() - start;
        if (round == 0 || spent < least) least = spent;
    }
    printf("%-9s %-13s %6.1f ns a hand   mean shanten %.3f\n", set, call, least * 1e6 / HANDS,
           (double)total / HANDS);
}

static void print_hands(const TesseraMjTiles *hands) {
    char text[TESSERA_MJ_TEXT_SIZE];
    for (int i = 0; i < HANDS; i++)
        puts(tessera_mj_tiles_format(&hands[i], text));
}

int main(int argc, char **argv) {
    static TesseraMjTiles hands[HANDS];
    const HandSet *end = hand_sets + sizeof hand_sets / sizeof *hand_sets;
    for (const HandSet *set = hand_sets; set < end; set++) {
        if (argc > 1 && strcmp(argv[1], set->name) != 0) continue;
        make_hands(set, hands);
        if (argc > 1) {
            print_hands(hands);
            return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
        }
        time_hands(set->name, "shanten", sum_shanten, hands);
        if (set->size % 3 == 1) time_hands(set->name, "useful tiles", sum_useful, hands);
    }
    if (argc == 1) return EXIT_SUCCESS;
    fputs("Usage: shanten_bench [dealt | dealt-14 | played | one-suit]\n", stderr);
    return EXIT_FAILURE;
}
