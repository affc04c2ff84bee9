/* The shape of the board, and sets of cells on it. */
#ifndef TSR_CONNEXION_GEOMETRY_H
#define TSR_CONNEXION_GEOMETRY_H

#include <tessera/connexion/board.h>

#include "base/common.h"

extern const char tsr_cell_names[TESSERA_CX_CELLS][4];
extern const TesseraCxCells tsr_neighbours[TESSERA_CX_CELLS];

static inline TesseraCxCells cell_bit(int cell) {
    return (TesseraCxCells)1 << cell;
}

/* The symbol of a tile for the first player, and its colour for the second. */
static inline int tile_face(int tile, int seat) {
    return seat == TESSERA_CX_FIRST ? tile & 3 : tile >> 2;
}

/* `cell`, and every cell of `cells` connected to it. */
static inline TesseraCxCells connected_cells(TesseraCxCells cells, int cell) {
    TesseraCxCells group = cell_bit(cell);
    for (TesseraCxCells unvisited = group; unvisited;) {
        TesseraCxCells found = tsr_neighbours[pop_bit(&unvisited)] & cells & ~group;
        group |= found;
        unvisited |= found;
    }
    return group;
}

static inline int plane_points(TesseraCxCells plane) {
    int points = 0;
    while (plane) {
        TesseraCxCells group = connected_cells(plane, lowest_bit(plane));
        points += count_bits(group) * count_bits(group);
        plane &= ~group;
    }
    return points;
}

#endif
