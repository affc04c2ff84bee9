#include "connexion/engine/candidates.h"

#include <float.h>
#include <string.h>

/* A move's number is kept in the lowest bits of its rating. That makes all ratings distinct, and
 * lets the best move be found with maxima alone, free of branches. */
enum { MOVE_BITS = 10, MOVE_MASK = (1 << MOVE_BITS) - 1 };

static float tag_rating(float rating, int move_number) {
    uint32_t bits;
    memcpy(&bits, &rating, sizeof bits);
    bits = (bits & ~(uint32_t)MOVE_MASK) | (uint32_t)move_number;
    memcpy(&rating, &bits, sizeof bits);
    return rating;
}

static int tag_of(float rating) {
    uint32_t bits;
    memcpy(&bits, &rating, sizeof bits);
    return (int)(bits & MOVE_MASK);
}

static float larger(float a, float b) {
    return a > b ? a : b;
}

/* `count` is rounded up to a multiple of 8. */
static float largest(const float *values, int count) {
    float lanes[8];
    memcpy(lanes, values, sizeof lanes);
    for (int first = 8; first < count; first += 8)
        for (int i = 0; i < 8; i++)
            lanes[i] = larger(lanes[i], values[first + i]);
    for (int i = 0; i < 4; i++)
        lanes[i] = larger(lanes[i], lanes[4 + i]);
    return larger(larger(lanes[0], lanes[1]), larger(lanes[2], lanes[3]));
}

int tsr_best_candidates(const MoveRatings *ratings, TesseraCxCells empty, uint64_t kinds, int most,
                        float floor, Candidate *best) {
    int tiles[TESSERA_CX_TILES], tile_count = 0, cells[TESSERA_CX_CELLS], cell_count = 0;
    while (kinds)
        tiles[tile_count++] = pop_tile(&kinds);

    float tagged[TESSERA_CX_CELLS * TESSERA_CX_TILES], cell_best[TESSERA_CX_CELLS + 8];
    for (; empty; cell_count++) {
        int cell = cells[cell_count] = pop_bit(&empty);
        float top = -FLT_MAX;
        for (int i = 0, number = cell_count * TESSERA_CX_TILES; i < tile_count; i++, number++) {
            tagged[number] = tag_rating(move_rating(ratings, cell, tiles[i]), number);
            top = larger(top, tagged[number]);
        }
        cell_best[cell_count] = top;
    }
    for (int i = 0; i < 8; i++)
        cell_best[cell_count + i] = -FLT_MAX;

    int count = 0;
    for (; count < most; count++) {
        float rating = largest(cell_best, cell_count), next = -FLT_MAX;
        if (rating <= floor) break;
        int number = tag_of(rating), place = number / TESSERA_CX_TILES;
        best[count] =
            (Candidate){{(int8_t)cells[place], (int8_t)tiles[number % TESSERA_CX_TILES]}, rating};
        tagged[number] = -FLT_MAX;
        for (int i = 0; i < tile_count; i++)
            next = larger(next, tagged[place * TESSERA_CX_TILES + i]);
        cell_best[place] = next;
    }
    return count;
}
