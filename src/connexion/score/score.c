#include "base/cpu.h"
#include "connexion/score/kernel.h"

TesseraCxScore tessera_cx_score(const TesseraCxBoard *board) {
    return (TesseraCxScore){tessera_cx_board_points(board, TESSERA_CX_FIRST),
                            tessera_cx_board_points(board, TESSERA_CX_SECOND)};
}

void tessera_cx_score_batch(const TesseraCxBoard *boards, size_t count, TesseraPath path,
                            TesseraCxScore *scores) {
#ifdef TSR_HAVE_AVX2
    if (tsr_use_avx2(path)) {
        tsr_cx_score_batch_avx2(boards, count, scores);
        return;
    }
#endif
    (void)path;
    score_batch(boards, count, scores);
}

int tessera_cx_score_groups(const TesseraCxBoard *board, TesseraCxSeat seat,
                            TesseraCxGroup groups[TESSERA_CX_CELLS]) {
    if (seat != TESSERA_CX_FIRST && seat != TESSERA_CX_SECOND) return 0;
    const TesseraCxCells *planes = board->planes[seat];
    int count = 0;
    for (TesseraCxCells left = planes[0] | planes[1] | planes[2] | planes[3]; left; count++) {
        int cell = lowest_bit(left), face = 0;
        while (!(planes[face] & cell_bit(cell)))
            face++;
        TesseraCxCells cells = connected_cells(planes[face], cell);
        left &= ~cells;

        int size = count_bits(cells), place = count;
        for (; place > 0 && groups[place - 1].size < size; place--)
            groups[place] = groups[place - 1];
        groups[place] = (TesseraCxGroup){cells, face, size};
    }
    return count;
}
