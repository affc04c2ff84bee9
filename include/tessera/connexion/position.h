/* A game in progress as both players know it: the contents of the bags, but not their order.
 *
 *     TesseraCxPosition position;
 *     tessera_cx_position_start(&position, first_hand, second_hand, NULL);
 *     TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
 *     tessera_cx_position_moves(&position, moves);
 *     tessera_cx_position_play(&position, moves[0], drawn_tile, NULL);
 *     tessera_cx_position_undo(&position, moves[0], drawn_tile);
 */
#ifndef TESSERA_CONNEXION_POSITION_H
#define TESSERA_CONNEXION_POSITION_H

#include <tessera/connexion/board.h>

enum {
    TESSERA_CX_HAND_SIZE = 5,
    TESSERA_CX_BAG_SIZE = 32,
    TESSERA_CX_MOST_MOVES = TESSERA_CX_HAND_SIZE * TESSERA_CX_CELLS,
};

typedef struct {
    int8_t cell, tile;
} TesseraCxMove;

typedef struct {
    TesseraCxBoard board;
    uint8_t hands[2][TESSERA_CX_TILES]; /* copies of each tile, by seat */
    uint8_t bags[2][TESSERA_CX_TILES];
    int ply; /* moves made; the game is over at TESSERA_CX_CELLS */
} TesseraCxPosition;

/* The position before the first move. Fails if a hand holds three of a tile, or no tile at all. */
TESSERA_API TesseraStatus tessera_cx_position_start(TesseraCxPosition *position,
                                                    const uint8_t first[TESSERA_CX_HAND_SIZE],
                                                    const uint8_t second[TESSERA_CX_HAND_SIZE],
                                                    TesseraError *error);

TESSERA_API TesseraCxSeat tessera_cx_position_mover(const TesseraCxPosition *position);

/* Writes every distinct legal move, by cell and then by tile, and returns how many there are. */
TESSERA_API int tessera_cx_position_moves(const TesseraCxPosition *position,
                                          TesseraCxMove moves[TESSERA_CX_MOST_MOVES]);

/* Makes a move and the draw after it: a tile of the mover's bag, or TESSERA_CX_NONE once that is
 * empty. Any numbers may be passed. On failure the position is unchanged, and the error's field
 * is "cell", "tile" or "drawn". */
TESSERA_API TesseraStatus tessera_cx_position_play(TesseraCxPosition *position, TesseraCxMove move,
                                                   int drawn, TesseraError *error);

/* Takes back the last move, given the same move and draw. */
TESSERA_API void tessera_cx_position_undo(TesseraCxPosition *position, TesseraCxMove move,
                                          int drawn);

#endif
