/* Sorts the suits into classes, and works out how classes combine into a hand. */
#include <string.h>

#include "base/random.h"
#include "mahjong/shanten/generator.h"

/* Numbers the distinct keys from 0, in the order in which they are first met. */
enum { NUMBERING_SLOTS = 2 * MOST_USEFUL_SETS };
typedef struct {
    struct {
        uint64_t key[2];
        int number_plus_one;
    } slots[NUMBERING_SLOTS];
    int count;
} Numbering;

static int number_of(Numbering *numbering, const void *bytes, size_t size, int limit) {
    uint64_t key[2] = {0};
    memcpy(key, bytes, size);
    for (uint64_t probe = mix_bits(mix_bits(key[0]) + key[1]);; probe++) {
        size_t slot = probe % NUMBERING_SLOTS;
        if (!numbering->slots[slot].number_plus_one) {
            require(numbering->count < limit, "the distinct entries fit in their table");
            memcpy(numbering->slots[slot].key, key, sizeof key);
            numbering->slots[slot].number_plus_one = ++numbering->count;
        }
        if (numbering->slots[slot].key[0] == key[0] && numbering->slots[slot].key[1] == key[1])
            return numbering->slots[slot].number_plus_one - 1;
    }
}

typedef struct {
    Numbering numbering;
    Distances distances[MOST_CLASSES];
    int least_size[MOST_CLASSES]; /* the fewest tiles that have the class */
    bool changed;
} Classes;

static int class_of(Classes *classes, Distances distances, int size) {
    int known = classes->numbering.count;
    int number = number_of(&classes->numbering, &distances, SHAPES, MOST_CLASSES);
    if (number == known || size < classes->least_size[number]) {
        classes->distances[number] = distances;
        classes->least_size[number] = size;
        classes->changed = true;
    }
    return number;
}

/* The distance to `shape` when `part` of it comes from the first class and the rest from the
 * second, or INT8_MAX if `part` is no part of it. */
static int split_distance(const Classes *classes, int first, int second, int shape, int part) {
    if (part / 2 > shape / 2 || part % 2 > shape % 2) return INT8_MAX;
    return classes->distances[first][part] + classes->distances[second][shape - part];
}

static int merge(Classes *classes, int first, int second) {
    Distances merged = {0};
    for (int shape = 0; shape < SHAPES; shape++) {
        int least = INT8_MAX;
        for (int part = 0; part <= shape; part++)
            least = min_int(least, split_distance(classes, first, second, shape, part));
        merged[shape] = (int8_t)least;
    }
    return class_of(classes, merged, classes->least_size[first] + classes->least_size[second]);
}

/* Merges every two classes that fit in one hand, until that gives nothing new. */
static void merge_classes(Classes *classes, ShantenTables *tables) {
    while (classes->changed) {
        classes->changed = false;
        for (int first = 0; first < classes->numbering.count; first++)
            for (int second = 0; second < classes->numbering.count; second++)
                if (classes->least_size[first] + classes->least_size[second] <=
                    TESSERA_MJ_FULL_SIZE)
                    tables->merged[first][second] = merge(classes, first, second);
    }
    for (int first = 0; first < MOST_CLASSES; first++)
        for (int second = 0; second < MOST_CLASSES; second++)
            tables->shanten[first][second] =
                classes->distances[tables->merged[first][second]][SHAPES - 1] - 1;
}

/* A meld acts like a triplet of honours in a suit of its own. Breaking that up never pays, since a
 * hand always has unused types from which to make a new pair. */
static void classify_melds(const Suit *suits, ShantenTables *tables) {
    int place = (int)(tables->high_digests[true][0] >> DIGEST_PLACE);
    for (int melds = 0; melds <= TESSERA_MJ_MOST_MELDS; melds++) {
        for (int spare = 0; spare < 3; spare++)
            tables->meld_class[TESSERA_MJ_FULL_SIZE - 3 * melds - spare] = tables->class_at[place];
        place = place_after(tables, &suits[place], melds, 3);
    }
}

static void add_ranks(ShapeRanks *set, int shape, uint32_t ranks) {
    set->words[(shape - 1) / 3] |= ranks << (shape - 1) % 3 * SUIT_RANKS;
}

/* By a suit's class and size: a bit for each shape that is best for it in some waiting hand. */
typedef uint16_t PossibleShapes[MOST_CLASSES][TESSERA_MJ_FULL_SIZE + 1];

static void find_best_shapes(const Classes *classes, ShantenTables *tables,
                             PossibleShapes possible) {
    static Numbering numbering;
    for (int own = 0; own < classes->numbering.count; own++)
        for (int rest = 0; rest < classes->numbering.count; rest++) {
            int room = WAITING_SIZE - classes->least_size[rest];
            if (classes->least_size[own] > room) continue;
            int least = tables->shanten[own][rest] + 1;
            ShapeRanks best = {0};
            for (int shape = 1; shape < SHAPES; shape++) {
                if (split_distance(classes, own, rest, SHAPES - 1, shape) != least) continue;
                add_ranks(&best, shape, SUIT_RANK_MASK);
                for (int size = 0; size <= room; size++)
                    possible[own][size] |= 1 << shape;
            }
            int number = number_of(&numbering, &best, sizeof best, COUNT_OF(tables->shape_sets));
            tables->shape_sets[number] = best;
            tables->best_shapes[own][rest] = number;
        }
}

/* Gives a set and its mirror image. Leaving out the shapes that are never best lets more suits
 * share a set. */
static void find_useful_ranks(const ShantenTables *tables, const Suit *suits, int place,
                              uint64_t shapes, ShapeRanks useful[2]) {
    useful[0] = useful[1] = (ShapeRanks){0};
    for (int rank = 0; rank < SUIT_RANKS && shapes; rank++) {
        int drawn = place_after(tables, &suits[place], rank, 1);
        if (drawn < 0) continue;
        int bit = rank + suits[place].honours;
        Distances closer = suits[drawn].distances < suits[place].distances;
        for (uint64_t left = shapes; left;) {
            int shape = pop_bit(&left);
            if (!closer[shape]) continue;
            add_ranks(&useful[0], shape, 1U << bit);
            add_ranks(&useful[1], shape, 1U << (SUIT_RANKS - 1 - bit));
        }
    }
}

static void find_useful_sets(const Suit *suits, ShantenTables *tables, PossibleShapes possible) {
    static Numbering numbering;
    for (int size = 0; size <= WAITING_SIZE; size++)
        for (int place = 0; place < SUIT_PLACES; place++) {
            if (suits[place].size != size) continue;
            ShapeRanks useful[2];
            find_useful_ranks(tables, suits, place, possible[tables->class_at[place]][size],
                              useful);
            bool mirrored = memcmp(&useful[1], &useful[0], sizeof *useful) < 0;
            int number = number_of(&numbering, &useful[mirrored], sizeof *useful, MOST_USEFUL_SETS);
            tables->useful_sets[number] = useful[mirrored];
            tables->useful_set_at[place] = 2 * number + mirrored;
        }
    for (int ranks = 0; ranks <= SUIT_RANK_MASK; ranks++) {
        tables->oriented[ranks][0] = ranks;
        for (int rank = 0; rank < SUIT_RANKS; rank++)
            tables->oriented[ranks][1] |= (ranks >> rank & 1) << (SUIT_RANKS - 1 - rank);
    }
}

/* Small suits are the common ones, so their classes and sets are numbered first, to share cache
 * lines. */
void classify_suits(const Suit *suits, ShantenTables *tables) {
    static Classes classes;
    static PossibleShapes possible;
    for (int size = 0; size <= TESSERA_MJ_FULL_SIZE; size++)
        for (int place = 0; place < SUIT_PLACES; place++)
            if (suits[place].size == size)
                tables->class_at[place] = class_of(&classes, suits[place].distances, size);
    merge_classes(&classes, tables);
    classify_melds(suits, tables);
    find_best_shapes(&classes, tables, possible);
    find_useful_sets(suits, tables, possible);
}
