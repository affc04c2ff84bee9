#include "mahjong/advice/fixed.h"

#define MOST_BYTES ((size_t)1 << 30)

enum {
    STEP_BACK_COST = 60, /* about how many times the memory their last exchange takes */
    SELECTIVE_BREADTH = 2000,
};

static TesseraStatus search(const Case *one, Scope *scope, TesseraMjStudy *study) {
    Budget budget = {.bytes_left = MOST_BYTES, .watch = one->question.options.advice.watch};
    return tsr_search(&one->question, scope, &budget, study);
}

/* Gives the discards that step back the exchange that they lack. Where that is too much for a full
 * search, they get a selective one. */
static TesseraStatus complete_steps_back(Case *one, size_t bytes_so_far, bool *narrowed) {
    const TesseraMjAdvice *advice = &one->study.advice;
    Scope scope = {.extra = one->question.options.advice.extra};
    for (int i = 0; i < advice->choice_count; i++)
        scope.skipped |= (uint32_t)(advice->choices[i].shanten <= max_int(advice->shanten, 0)) << i;
    if (count_bits(scope.skipped) == advice->choice_count) return TESSERA_OK;
    one->trial = one->study;
    TesseraStatus status = bytes_so_far < MOST_BYTES / STEP_BACK_COST
                               ? search(one, &scope, &one->trial)
                               : TESSERA_TOO_LARGE;
    if (status == TESSERA_OK) one->study = one->trial;
    if (status != TESSERA_TOO_LARGE) return status;
    *narrowed = true;
    scope.breadth = SELECTIVE_BREADTH;
    one->trial = one->study;
    status = search(one, &scope, &one->trial);
    if (status == TESSERA_OK) tsr_keep_better(&one->study, &one->trial);
    return status == TESSERA_TOO_LARGE ? TESSERA_OK : status;
}

static TesseraStatus search_fully(Case *one, bool *narrowed) {
    const TesseraMjStudyOptions *options = &one->question.options;
    Scope scope = {.extra = options->advice.extra, .count_step_back = true};
    one->trial = one->study;
    TRY(search(one, &scope, &one->trial));
    one->study = one->trial;
    if (scope.extra == 0 || options->count_step_back) return TESSERA_OK;
    return complete_steps_back(one, scope.bytes, narrowed);
}

/* A meld that ruins seven pairs or thirteen orphans can cost far more to search than the hand that
 * was asked about, and must not make the whole question fail. */
static TesseraStatus search_meld(Case *one, int first_shanten, bool *narrowed) {
    bool ruins = one->study.advice.shanten > max_int(first_shanten, 1) + 1;
    TesseraStatus status = ruins ? TESSERA_TOO_LARGE : search_fully(one, narrowed);
    if (status != TESSERA_TOO_LARGE) return status;
    *narrowed = true;
    return search(one, &(Scope){.count_step_back = true, .breadth = SELECTIVE_BREADTH},
                  &one->study);
}

TesseraStatus tsr_search_fixed(Case *cases, int count) {
    int extra = cases->question.options.advice.extra;
    bool narrowed = false;
    TRY(search_fully(cases, &narrowed));
    for (Case *one = cases + 1; one < cases + count; one++)
        TRY(search_meld(one, cases->study.advice.shanten, &narrowed));
    TesseraMjAdvice *advice = &cases->study.advice;
    advice->extra = advice->extra_in_full = extra;
    advice->narrowed = narrowed;
    return TESSERA_OK;
}
