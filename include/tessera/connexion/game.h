/* A whole game as the referee knows it, with the order of both bags.
 *
 *     TesseraCxDeal deal;
 *     tessera_cx_deal_shuffle(&deal, seed, 0);
 *     TesseraCxGame game;
 *     tessera_cx_game_start(&game, &deal, NULL);
 *     TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
 *     while (tessera_cx_position_moves(&game.position, moves) > 0)
 *         tessera_cx_game_play(&game, moves[0], NULL);
 *     TesseraCxResult result = tessera_cx_game_result(&game);
 */
#ifndef TESSERA_CONNEXION_GAME_H
#define TESSERA_CONNEXION_GAME_H

#include <tessera/connexion/position.h>

enum { TESSERA_CX_DEAL_TEXT_SIZE = 2 * 3 * TESSERA_CX_BAG_SIZE + 1 };

/* Each seat's tiles in the order that they are drawn: two of each of the 16. */
typedef struct {
    uint8_t bags[2][TESSERA_CX_BAG_SIZE];
} TesseraCxDeal;

typedef enum {
    TESSERA_CX_UNFINISHED = 0,
    TESSERA_CX_FIRST_WINS = 1,
    TESSERA_CX_SECOND_WINS = 2,
    TESSERA_CX_DRAW = 3,
} TesseraCxResult;

/* Read it freely, copy it freely, and change it through the functions below. */
typedef struct {
    TesseraCxDeal deal;
    TesseraCxPosition position;
    TesseraCxMove moves[TESSERA_CX_CELLS]; /* the first `position.ply` have been made */
} TesseraCxGame;

/* Deal `number` of a seed. It is the same on every machine and in every release. */
TESSERA_API void tessera_cx_deal_shuffle(TesseraCxDeal *deal, uint64_t seed, uint64_t number);
/* Reads the contest's deal file: a line of 32 tiles for each seat. */
TESSERA_API TesseraStatus tessera_cx_deal_parse(const char *text, size_t length,
                                                TesseraCxDeal *deal, TesseraError *error);
/* Writes that file, and a NUL. */
TESSERA_API void tessera_cx_deal_format(const TesseraCxDeal *deal,
                                        char text[TESSERA_CX_DEAL_TEXT_SIZE]);

/* Fails unless each bag holds two of each tile. */
TESSERA_API TesseraStatus tessera_cx_game_start(TesseraCxGame *game, const TesseraCxDeal *deal,
                                                TesseraError *error);
/* The tile drawn after the move at `ply`, from 0, or TESSERA_CX_NONE if none is. */
TESSERA_API int tessera_cx_game_draw(const TesseraCxGame *game, int ply);
/* Makes a move and the draw after it. Fails as tessera_cx_position_play does. */
TESSERA_API TesseraStatus tessera_cx_game_play(TesseraCxGame *game, TesseraCxMove move,
                                               TesseraError *error);
/* Takes back the last move. False if none has been made. */
TESSERA_API bool tessera_cx_game_undo(TesseraCxGame *game);
TESSERA_API TesseraCxResult tessera_cx_game_result(const TesseraCxGame *game);

/* As a log writes it: "*", "1-0", "0-1" or "1/2-1/2". */
TESSERA_API const char *tessera_cx_result_name(TesseraCxResult result);

#endif
