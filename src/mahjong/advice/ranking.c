#include "mahjong/advice/ranking.h"

#include <math.h>

/* Figures that differ only by the order of their sums count as equal. */
static int compare_figures(double a, double b) {
    return fabs(a - b) <= 1e-5 * fmax(a, b) ? 0 : a > b ? 1 : -1;
}

static int compare_choices(const TesseraMjChoice *a, const TesseraMjChoice *b) {
    int order = compare_figures(a->value, b->value);
    if (!order) order = compare_figures(a->win, b->win);
    if (!order) order = compare_figures(a->ready, b->ready);
    if (!order) order = b->shanten - a->shanten;
    return order ? order : a->copies - b->copies;
}

/* The value is the chance to win times the worth of a win, and the largest factor in the lead is
 * the reason. A wait that is twice as wide wins about 1.4 times as often; the rest is speed. */
static TesseraMjReason find_reason(const TesseraMjChoice *best, const TesseraMjChoice *next) {
    if (compare_choices(best, next) == 0) return TESSERA_MJ_REASON_EQUAL;
    bool both_ready = best->shanten == 0 && next->shanten == 0;
    TesseraMjReason likelier =
        both_ready ? TESSERA_MJ_REASON_BETTER_WAIT : TESSERA_MJ_REASON_FASTER;
    if (best->win == 0 || next->win == 0) return likelier;
    double chance = best->win / next->win, worth = best->value / next->value / chance;
    if (worth > chance) return TESSERA_MJ_REASON_WORTH_MORE;
    double wait = sqrt(best->wait / next->wait);
    return wait > chance / wait ? TESSERA_MJ_REASON_BETTER_WAIT : likelier;
}

void tsr_rank_choices(TesseraMjAdvice *advice) {
    TesseraMjChoice *choices = advice->choices;
    for (int sorted = 1; sorted < advice->choice_count; sorted++) {
        TesseraMjChoice choice = choices[sorted];
        int i = sorted;
        for (; i > 0 && compare_choices(&choice, &choices[i - 1]) > 0; i--)
            choices[i] = choices[i - 1];
        choices[i] = choice;
    }
    if (advice->choice_count > 1) advice->reason = find_reason(&choices[0], &choices[1]);
}
