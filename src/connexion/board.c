#include <tessera/connexion/board.h>

#include "base/text.h"
#include "connexion/geometry.h"

static const char tile_names[TESSERA_CX_TILES][3] = {
    "R1", "R2", "R3", "R4", "G1", "G2", "G3", "G4", "B1", "B2", "B3", "B4", "Y1", "Y2", "Y3", "Y4",
};

/* Works the number out and then checks its name, since trying every name would be most of the time
 * spent on an untidy file. Each half of the board has 36 places, of which four are missing. */
int tessera_cx_cell_parse(const char *text, size_t length) {
    if (length != 3) return TESSERA_CX_NONE;
    int column = ascii_upper(text[0]) - 'A';
    int place = 12 * (column % 3) + 2 * (text[1] - '1') + (text[2] == '+');
    int cell = 32 * (column / 3) + place - 1 - (place > 6) - (place > 29);
    if (cell < 0 || cell >= TESSERA_CX_CELLS) return TESSERA_CX_NONE;
    const char *name = tsr_cell_names[cell];
    bool same = column == name[0] - 'a' && text[1] == name[1] && text[2] == name[2];
    return same ? cell : TESSERA_CX_NONE;
}

int tessera_cx_tile_parse(const char *text, size_t length) {
    static const int8_t colours[256] = {['R'] = 1, ['G'] = 2, ['B'] = 3, ['Y'] = 4};
    if (length != 2) return TESSERA_CX_NONE;
    int colour = colours[(uint8_t)ascii_upper(text[0])] - 1, symbol = text[1] - '1';
    return colour >= 0 && symbol >= 0 && symbol < 4 ? 4 * colour + symbol : TESSERA_CX_NONE;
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
