#include "connexion/setup/bag_split.h"

#include "connexion/geometry.h"

/* How far the second bag is ahead of the first in this tile, and then in its colour and symbol. */
static int second_surplus(uint8_t bags[2][TESSERA_CX_TILES], int tile) {
    enum { SAME_TILE_WEIGHT = 64 };
    int surplus = 0;
    for (int other = 0; other < TESSERA_CX_TILES; other++) {
        bool shares_face =
            tile_face(other, 0) == tile_face(tile, 0) || tile_face(other, 1) == tile_face(tile, 1);
        int weight = other == tile ? SAME_TILE_WEIGHT : shares_face;
        surplus += weight * (bags[1][other] - bags[0][other]);
    }
    return surplus;
}

SplitCount tsr_split_bags(const BagFacts *facts, uint8_t bags[2][TESSERA_CX_TILES]) {
    /* The first bag starts with what the second has no room for. */
    int most[TESSERA_CX_TILES], missing = facts->first_size, movable = 0, movable_kinds = 0;
    for (int tile = 0; tile < TESSERA_CX_TILES; tile++) {
        int least = max_int(0, facts->unseen[tile] - facts->room[1][tile]);
        most[tile] = min_int(facts->unseen[tile], facts->room[0][tile]);
        if (least > most[tile]) return NO_SPLIT;
        bags[0][tile] = (uint8_t)least;
        bags[1][tile] = (uint8_t)(facts->unseen[tile] - least);
        missing -= least;
        movable += most[tile] - least;
        movable_kinds += most[tile] > least;
    }
    if (missing < 0 || missing > movable) return NO_SPLIT;

    for (int moved = 0; moved < missing; moved++) {
        int chosen = 0;
        for (int tile = 1; tile < TESSERA_CX_TILES; tile++)
            if (bags[0][chosen] == most[chosen] ||
                (bags[0][tile] < most[tile] &&
                 second_surplus(bags, tile) > second_surplus(bags, chosen)))
                chosen = tile;
        bags[0][chosen]++;
        bags[1][chosen]--;
    }
    return missing > 0 && missing < movable && movable_kinds > 1 ? MANY_SPLITS : ONE_SPLIT;
}
