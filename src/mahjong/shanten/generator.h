/* What the parts of the table generator share. */
#ifndef TSR_MAHJONG_SHANTEN_GENERATOR_H
#define TSR_MAHJONG_SHANTEN_GENERATOR_H

#include <stdio.h>
#include <stdlib.h>

#include "mahjong/shanten/tables.h"

enum { MOST_GROUPS = 4, SHAPES = 2 * (MOST_GROUPS + 1), WAITING_SIZE = TESSERA_MJ_FULL_SIZE - 1 };

static inline int shape_of(int groups, bool pair) {
    return 2 * groups + pair;
}

/* By shape. A vector, because the generator must be quick even when built for a sanitizer. */
typedef int8_t Distances __attribute__((vector_size(16)));

typedef struct {
    Distances distances;
    uint64_t halves[2];
    int size;
    bool honours;
} Suit;

/* Ends the program unless `holds`. */
static inline void require(bool holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "shanten_generator: it is not true that %s\n", what);
    exit(EXIT_FAILURE);
}

/* Fills in the digests, and gives every suit by its place. The caller frees them. */
Suit *measure_suits(ShantenTables *tables);
/* The place of `suit` with `change` more tiles of a rank, or -1 if that suit cannot exist. */
int place_after(const ShantenTables *tables, const Suit *suit, int rank, int change);

/* Fills in the tables that come after the digests. */
void classify_suits(const Suit *suits, ShantenTables *tables);

#endif
