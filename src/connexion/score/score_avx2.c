#include "connexion/score/kernel.h"

void tsr_cx_score_batch_avx2(const TesseraCxBoard *boards, size_t count, TesseraCxScore *scores) {
    score_batch(boards, count, scores);
}
