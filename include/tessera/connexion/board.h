/* Connexion's cells, tiles and board.
 *
 *     TesseraCxBoard board = {0};
 *     int cell = tessera_cx_cell_parse("c5-", 3), tile = tessera_cx_tile_parse("R4", 2);
 *     tessera_cx_board_put(&board, cell, tile);
 *     int first = tessera_cx_board_points(&board, TESSERA_CX_FIRST);
 *
 * A cell is a number from 0 to 63, in the order a1+ a2- a2+ ... f6-. A tile is 4 * colour + symbol,
 * with the colours R G B Y and the symbols 1 to 4 both counted from 0. Passing any other number
 * is an error in the calling program, except where a function says what it does with one.
 */
#ifndef TESSERA_CONNEXION_BOARD_H
#define TESSERA_CONNEXION_BOARD_H

#include <tessera/base.h>

enum {
    TESSERA_CX_CELLS = 64,
    TESSERA_CX_TILES = 16,
    TESSERA_CX_NONE = -1, /* no cell or no tile */
};

/* The first player scores groups of one symbol, and the second groups of one colour. */
typedef enum { TESSERA_CX_FIRST = 0, TESSERA_CX_SECOND = 1 } TesseraCxSeat;

/* A set of cells: bit n is cell n. */
typedef uint64_t TesseraCxCells;

/* `{0}` is the empty board. */
typedef struct {
    /* [FIRST][n] holds the cells with symbol n, and [SECOND][n] those with colour n. */
    TesseraCxCells planes[2][4];
} TesseraCxBoard;

/* Either letter case is read. Text that names nothing gives TESSERA_CX_NONE. */
TESSERA_API int tessera_cx_cell_parse(const char *text, size_t length);
TESSERA_API int tessera_cx_tile_parse(const char *text, size_t length);

/* Static strings. A number that is no cell gives "", and one that is no tile gives "X0". */
TESSERA_API const char *tessera_cx_cell_name(int cell);
TESSERA_API const char *tessera_cx_tile_name(int tile);

TESSERA_API TesseraCxCells tessera_cx_cell_neighbours(int cell);

/* Replaces whatever is on the cell. TESSERA_CX_NONE as the tile empties it. */
TESSERA_API void tessera_cx_board_put(TesseraCxBoard *board, int cell, int tile);
/* The tile on a cell, or TESSERA_CX_NONE. */
TESSERA_API int tessera_cx_board_tile(const TesseraCxBoard *board, int cell);
TESSERA_API TesseraCxCells tessera_cx_board_filled(const TesseraCxBoard *board);
/* The group that `cell` is part of in one player's eyes; empty if the cell is. */
TESSERA_API TesseraCxCells tessera_cx_board_group(const TesseraCxBoard *board, TesseraCxSeat seat,
                                                  int cell);
/* One player's score: the sum of the squared sizes of that player's groups. */
TESSERA_API int tessera_cx_board_points(const TesseraCxBoard *board, TesseraCxSeat seat);

#endif
