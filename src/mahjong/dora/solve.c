#include "base/cpu.h"
#include "base/error.h"
#include "mahjong/dora/batch.h"

static bool solve_on_path(const TesseraMjDoraCase *problems, size_t count, TesseraPath path,
                          uint64_t *scores) {
#ifdef TSR_HAVE_AVX2
    if (tsr_use_avx2(path)) return tsr_dora_solve_batch_avx2(problems, count, scores);
#endif
    (void)path;
    return solve_batch(problems, count, scores);
}

TesseraStatus tessera_mj_dora_solve_batch(const TesseraMjDoraCase *problems, size_t count,
                                          TesseraPath path, uint64_t *scores, TesseraError *error) {
    if (solve_on_path(problems, count, path, scores)) return TESSERA_OK;
    TesseraError fault;
    size_t index = 0;
    while (tsr_dora_check(&problems[index], &fault) == TESSERA_OK)
        index++;
    return FAIL_FIELD(error, fault.field, "problems[%zu]: %s", index, fault.message);
}

TesseraStatus tessera_mj_dora_solve(const TesseraMjDoraCase *problem, uint64_t *score,
                                    TesseraError *error) {
    TRY(tsr_dora_check(problem, error));
    return tessera_mj_dora_solve_batch(problem, 1, TESSERA_PATH_FASTEST, score, error);
}
