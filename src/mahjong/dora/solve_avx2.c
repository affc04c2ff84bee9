#include "mahjong/dora/batch.h"

bool tsr_dora_solve_batch_avx2(const TesseraMjDoraCase *problems, size_t count, uint64_t *scores) {
    return solve_batch(problems, count, scores);
}
