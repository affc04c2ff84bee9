#include <tessera/connexion/board.h>

#include "base/text.h"
#include "connexion/geometry.h"

static const char tile_names[TESSERA_CX_TILES][3] = {
    "R1", "R2", "R3", "R4", "G1", "G2", "G3", "G4", "B1", "B2", "B3", "B4", "Y1", "Y2", "Y3", "Y4",
};

int tessera_cx_cell_parse(const char *text, size_t length) {
    if (length != 3) return TESSERA_CX_NONE;
    for (int cell = 0; cell < TESSERA_CX_CELLS; cell++) {
        const char *name = tsr_cell_names[cell];
        if (text[1] == name[1] && text[2] == name[2] && ascii_upper(*text) == ascii_upper(*name))
            return cell;
    }
    return TESSERA_CX_NONE;
}

int tessera_cx_tile_parse(const char *text, size_t length) {
    if (length != 2) return TESSERA_CX_NONE;
    for (int tile = 0; tile < TESSERA_CX_TILES; tile++)
        if (ascii_upper(text[0]) == tile_names[tile][0] && text[1] == tile_names[tile][1])
            return tile;
    return TESSERA_CX_NONE;
}

const char *tessera_cx_cell_name(int cell) {
    return cell >= 0 && cell < TESSERA_CX_CELLS ? tsr_cell_names[cell] : "";
}

const char *tessera_cx_tile_name(int tile) {
    return tile >= 0 && tile < TESSERA_CX_TILES ? tile_names[tile] : "X0";
}

TesseraCxCells tessera_cx_cell_neighbours(int cell) {
    return tsr_neighbours[cell];
}

void tessera_cx_board_put(TesseraCxBoard *board, int cell, int tile) {
    for (int seat = 0; seat < 2; seat++) {
        for (int face = 0; face < 4; face++)
            board->planes[seat][face] &= ~cell_bit(cell);
        if (tile != TESSERA_CX_NONE) board->planes[seat][tile_face(tile, seat)] |= cell_bit(cell);
    }
}

static int face_on_cell(const TesseraCxBoard *board, TesseraCxSeat seat, int cell) {
    for (int face = 0; face < 4; face++)
        if (board->planes[seat][face] & cell_bit(cell)) return face;
    return TESSERA_CX_NONE;
}

int tessera_cx_board_tile(const TesseraCxBoard *board, int cell) {
    int symbol = face_on_cell(board, TESSERA_CX_FIRST, cell);
    if (symbol == TESSERA_CX_NONE) return TESSERA_CX_NONE;
    return 4 * face_on_cell(board, TESSERA_CX_SECOND, cell) + symbol;
}

TesseraCxCells tessera_cx_board_filled(const TesseraCxBoard *board) {
    const TesseraCxCells *symbols = board->planes[TESSERA_CX_FIRST];
    return symbols[0] | symbols[1] | symbols[2] | symbols[3];
}

TesseraCxCells tessera_cx_board_group(const TesseraCxBoard *board, TesseraCxSeat seat, int cell) {
    int face = face_on_cell(board, seat, cell);
    return face == TESSERA_CX_NONE ? 0 : connected_cells(board->planes[seat][face], cell);
}

int tessera_cx_board_points(const TesseraCxBoard *board, TesseraCxSeat seat) {
    int points = 0;
    for (int face = 0; face < 4; face++)
        points += plane_points(board->planes[seat][face]);
    return points;
}
