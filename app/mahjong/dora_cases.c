#include "mahjong/dora_cases.h"

#include <string.h>

#include "mahjong/dora/format.h"

const char *const dora_class_names[] = {"any",        "no-middles", "two-gone",
                                        "three-gone", "no-dora",    NULL};

#define HIGHEST_DISCARD_CHANCE 0.8

static int least_discards(DoraClass kind, int type) {
    bool is_middle = !type_is_honour(type) && type_rank(type) >= 2 && type_rank(type) <= 6;
    if (kind == DORA_NO_MIDDLES && is_middle) return TESSERA_MJ_COPIES;
    return kind == DORA_TWO_GONE ? 2 : kind == DORA_THREE_GONE ? 3 : 0;
}

static char *write_line(const uint8_t *types, size_t count, char *text) {
    for (size_t i = 0; i < count; i++) {
        text = stpcpy(text, tsr_dora_tile_names[types[i]]);
        *text++ = ' ';
    }
    return stpcpy(text, "0\n");
}

char *dora_write_case(Random *random, int kind, char *text) {
    uint8_t tiles[TESSERA_MJ_TYPES * TESSERA_MJ_COPIES];
    size_t count = 0;
    double chance = HIGHEST_DISCARD_CHANCE * random_fraction(random);
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        for (int copy = 0; copy < TESSERA_MJ_COPIES; copy++)
            if (copy < least_discards(kind, type) || random_fraction(random) < chance)
                tiles[count++] = (uint8_t)type;
    random_shuffle(random, tiles, count);
    text = write_line(tiles, count, text);

    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        tiles[type] = (uint8_t)type;
    random_shuffle(random, tiles, TESSERA_MJ_TYPES);
    count = kind == DORA_NO_DORA ? 0 : random_below(random, DORA_CONTEST_MOST_DORA + 1);
    return write_line(tiles, count, text);
}
