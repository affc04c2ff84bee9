/* The scoring problem's files. Every way of scoring what they hold must agree. */
#include "connexion/score/format.h"
#include "contest.h"

void fuzz_one(Word input) {
    const Reading *reading = read_in_every_way(&tsr_cx_score_format, input);
    const TesseraCxBoard *boards = (const void *)reading->cases;
    static TesseraCxScore fastest[MOST_READ_CASES], portable[MOST_READ_CASES];
    tessera_cx_score_batch(boards, reading->count, TESSERA_PATH_FASTEST, fastest);
    tessera_cx_score_batch(boards, reading->count, TESSERA_PATH_PORTABLE, portable);
    assert_memory_equal(fastest, portable, reading->count * sizeof *fastest);
    for (size_t i = 0; i < reading->count; i++) {
        assert_int_equal(fastest[i].first, tessera_cx_board_points(&boards[i], TESSERA_CX_FIRST));
        assert_int_equal(fastest[i].second, tessera_cx_board_points(&boards[i], TESSERA_CX_SECOND));
    }
}
