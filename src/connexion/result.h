#ifndef TSR_CONNEXION_RESULT_H
#define TSR_CONNEXION_RESULT_H

#include <tessera/connexion/game.h>

static inline TesseraCxResult position_result(const TesseraCxPosition *position) {
    if (position->ply < TESSERA_CX_CELLS) return TESSERA_CX_UNFINISHED;
    int lead = tessera_cx_board_points(&position->board, TESSERA_CX_FIRST) -
               tessera_cx_board_points(&position->board, TESSERA_CX_SECOND);
    return lead > 0 ? TESSERA_CX_FIRST_WINS : lead < 0 ? TESSERA_CX_SECOND_WINS : TESSERA_CX_DRAW;
}

#endif
