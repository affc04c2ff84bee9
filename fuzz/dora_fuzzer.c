/* The dora problem's files. Every way of solving what they hold must agree. */
#include "contest.h"
#include "mahjong/dora/format.h"

enum { MOST_SOLVED = 20 };

void fuzz_one(Word input) {
    const Reading *reading = read_in_every_way(&tsr_dora_format, input);
    const TesseraMjDoraCase *cases = (const void *)reading->cases;
    size_t count = (size_t)min_int((int)reading->count, MOST_SOLVED);
    if (count == 0) return;
    uint64_t fastest[MOST_SOLVED], portable[MOST_SOLVED];
    assert_ok(tessera_mj_dora_solve_batch(cases, count, TESSERA_PATH_FASTEST, fastest, NULL));
    assert_ok(tessera_mj_dora_solve_batch(cases, count, TESSERA_PATH_PORTABLE, portable, NULL));
    assert_memory_equal(fastest, portable, count * sizeof *fastest);

    TesseraMjDoraHand hand;
    assert_ok(tessera_mj_dora_best_hand(&cases[count - 1], &hand, NULL));
    assert_int_equal(hand.score, fastest[count - 1]);
}
