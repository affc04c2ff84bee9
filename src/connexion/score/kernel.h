/* Scoring many boards at once, one in each lane. Compiled once for each path.
 *
 * A search would go a different way in each lane, so the cells are instead removed in one fixed
 * order. A removed cell hands the tiles it has gathered to a cell that it is joined to, and the
 * cells that it was joined to become joined to each other. One that is joined to none holds a whole
 * group, and scores it.
 */
#ifndef TSR_CONNEXION_SCORE_KERNEL_H
#define TSR_CONNEXION_SCORE_KERNEL_H

#include <tessera/connexion/score.h>

#include "base/lanes.h"
#include "connexion/geometry.h"

enum { MOST_HEIRS = 3 };

/* The cells that a cell may be joined to when it is removed, in the order of their own removal:
 * those still there that touch it, or that it can reach through removed cells. */
typedef struct {
    int8_t count, cells[MOST_HEIRS];
} Heirs;

/* Each is the lowest cell with the fewest heirs at the time. */
static const int8_t removal_order[TESSERA_CX_CELLS] = {
    0,  1,  3,  4,  5,  6,  8,  9,  10, 21, 22, 23, 26, 27, 28, 31, 32, 35, 36, 37, 40, 41,
    42, 53, 54, 55, 57, 58, 59, 60, 62, 63, 2,  7,  11, 12, 13, 14, 24, 15, 25, 17, 19, 18,
    16, 20, 29, 30, 33, 39, 44, 46, 48, 51, 52, 50, 61, 49, 38, 34, 43, 45, 47, 56,
};

static const Heirs heirs_of[TESSERA_CX_CELLS] = {
    {2, {1, 10}},      {2, {10, 2}},      {3, {11, 12, 14}}, {2, {4, 2}},       {2, {2, 14}},
    {2, {6, 16}},      {2, {7, 16}},      {3, {18, 16, 20}}, {2, {9, 7}},       {2, {7, 20}},
    {2, {2, 11}},      {3, {12, 14, 24}}, {3, {13, 14, 24}}, {2, {14, 24}},     {2, {24, 15}},
    {2, {25, 16}},     {3, {20, 29, 33}}, {3, {18, 16, 29}}, {3, {16, 20, 29}}, {3, {18, 20, 29}},
    {3, {29, 30, 33}}, {2, {31, 20}},     {2, {23, 11}},     {2, {11, 24}},     {2, {15, 25}},
    {2, {16, 33}},     {2, {15, 25}},     {2, {28, 17}},     {2, {17, 29}},     {2, {30, 33}},
    {2, {33, 38}},     {2, {20, 30}},     {2, {42, 33}},     {3, {38, 34, 43}}, {3, {43, 45, 47}},
    {2, {36, 34}},     {2, {46, 34}},     {2, {48, 38}},     {3, {34, 43, 47}}, {3, {52, 50, 38}},
    {2, {41, 39}},     {2, {39, 52}},     {2, {33, 43}},     {3, {45, 47, 56}}, {3, {34, 43, 45}},
    {2, {47, 56}},     {3, {34, 45, 47}}, {1, {56}},         {3, {49, 38, 47}}, {2, {38, 47}},
    {3, {61, 49, 38}}, {3, {52, 50, 61}}, {3, {50, 61, 38}}, {2, {63, 52}},     {2, {55, 43}},
    {2, {43, 56}},     {0, {0}},          {2, {58, 56}},     {2, {47, 56}},     {2, {60, 49}},
    {2, {61, 49}},     {2, {49, 38}},     {2, {63, 61}},     {2, {52, 61}},
};

typedef struct {
    Bytes sizes[TESSERA_CX_CELLS];
    Bytes joined[TESSERA_CX_CELLS][MOST_HEIRS]; /* all ones where a cell is joined to that heir */
} Graph;

/* Gives each cell a size of 1 or 0, and a number that is equal for equal faces. */
ALWAYS_INLINE void load_faces(const TesseraCxBoard *boards, TesseraCxSeat seat, Bytes *faces,
                              Bytes *sizes) {
    Bytes planes[4 * 8]; /* the bytes of the four planes */
    transpose_records(&boards->planes[seat][0], sizeof *boards, &planes[0]);
    transpose_records(&boards->planes[seat][2], sizeof *boards, &planes[BLOCK_SIZE]);
    for (int byte = 0; byte < 8; byte++) {
        Bytes odd = planes[8 + byte] | planes[24 + byte];
        Bytes high = planes[16 + byte] | planes[24 + byte];
        Bytes filled = odd | high | planes[byte];
        UNROLLED
        for (int bit = 0; bit < 8; bit++) {
            Bytes size = (Bytes)((UnsignedShorts)filled >> bit) & 1;
            Bytes low_bit = (Bytes)((UnsignedShorts)odd >> bit) & 1;
            Bytes high_bit = (Bytes)((UnsignedShorts)high >> bit) & 1;
            sizes[8 * byte + bit] = size;
            faces[8 * byte + bit] = size + low_bit + high_bit + high_bit;
        }
    }
}

/* Empty cells join each other, which is harmless since their groups have no size. */
ALWAYS_INLINE void join_equal_faces(const Bytes *faces, Graph *graph) {
    UNROLLED
    for (int cell = 0; cell < TESSERA_CX_CELLS; cell++) {
        UNROLLED
        for (int i = 0; i < heirs_of[cell].count; i++) {
            int heir = heirs_of[cell].cells[i];
            bool touches = tsr_neighbours[cell] & cell_bit(heir);
            graph->joined[cell][i] = touches ? faces[cell] == faces[heir] : (Bytes){0};
        }
    }
}

ALWAYS_INLINE Bytes *joint(Graph *graph, int cell, int heir) {
    const int8_t *heirs = heirs_of[cell].cells;
    return &graph->joined[cell][heirs[0] == heir ? 0 : heirs[1] == heir ? 1 : 2];
}

/* Returns the size of the group that the cell completes, or 0. */
ALWAYS_INLINE Bytes remove_cell(Graph *graph, int cell) {
    const Heirs *heirs = &heirs_of[cell];
    Bytes size = graph->sizes[cell];
    UNROLLED
    for (int i = 0; i < heirs->count; i++) {
        Bytes joined = graph->joined[cell][i];
        graph->sizes[heirs->cells[i]] += size & joined;
        size = bytes_without(size, joined);
        UNROLLED
        for (int j = i + 1; j < heirs->count; j++)
            *joint(graph, heirs->cells[i], heirs->cells[j]) |= joined & graph->joined[cell][j];
    }
    return size;
}

/* Board n's points go in points[n % 2][n / 2]. */
static __attribute__((noinline)) void score_seat(const TesseraCxBoard *boards, TesseraCxSeat seat,
                                                 Shorts points[2]) {
    Bytes faces[TESSERA_CX_CELLS];
    Graph graph;
    load_faces(boards, seat, faces, graph.sizes);
    join_equal_faces(faces, &graph);
    Shorts even = {0}, odd = {0};
    UNROLLED
    for (int step = 0; step < TESSERA_CX_CELLS; step++) {
        Bytes size = remove_cell(&graph, removal_order[step]);
        even += widen_bytes(size, 0) * widen_bytes(size, 0);
        odd += widen_bytes(size, 1) * widen_bytes(size, 1);
    }
    points[0] = even;
    points[1] = odd;
}

/* Reads BYTE_LANES boards, and scores the first `count`. */
static void score_lanes(const TesseraCxBoard *boards, size_t count, TesseraCxScore *scores) {
    Shorts first[2], second[2];
    score_seat(boards, TESSERA_CX_FIRST, first);
    score_seat(boards, TESSERA_CX_SECOND, second);
    for (size_t n = 0; n < count; n++)
        scores[n] = (TesseraCxScore){first[n % 2][n / 2], second[n % 2][n / 2]};
}

static inline void score_batch(const TesseraCxBoard *boards, size_t count, TesseraCxScore *scores) {
    for (; count >= BYTE_LANES; count -= BYTE_LANES, boards += BYTE_LANES, scores += BYTE_LANES)
        score_lanes(boards, BYTE_LANES, scores);
    if (count == 0) return;
    TesseraCxBoard padded[BYTE_LANES] = {0};
    memcpy(padded, boards, count * sizeof *boards);
    score_lanes(padded, count, scores);
}

void tsr_cx_score_batch_avx2(const TesseraCxBoard *boards, size_t count, TesseraCxScore *scores);

#endif
