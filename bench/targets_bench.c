/* Times the ranking and the count of winning hands, on a full set and on random cases. */
#include <stdio.h>
#include <stdlib.h>
#include <tessera/mahjong/targets.h>

#include "base/clock.h"
#include "base/random.h"

enum { CASES = 101, MOST_HANDS = 10000, COUNT_ONLY = 0 };

/* Each tile is discarded with one chance, itself from 0 to 0.8, and there are up to 20 dora. */
static TesseraMjDoraCase random_case(Random *random) {
    TesseraMjDoraCase problem = {0};
    double chance = 0.8 * random_fraction(random);
    for (int tile = 0; tile < TESSERA_MJ_TYPES * TESSERA_MJ_COPIES; tile++)
        problem.discarded[tile / TESSERA_MJ_COPIES] += random_fraction(random) < chance;
    for (uint32_t dora = random_below(random, 21); dora > 0; dora--)
        problem.dora |= (TesseraMjTypes)1 << random_below(random, TESSERA_MJ_TYPES);
    return problem;
}

static double time_case(const TesseraMjDoraCase *problem, size_t top) {
    static TesseraMjDoraHand hands[MOST_HANDS];
    TesseraMjTargetCount count;
    size_t found;
    double start = now_ms();
    TesseraStatus status = top == COUNT_ONLY
                               ? tessera_mj_targets_count(problem, &count, NULL)
                               : tessera_mj_targets_best(problem, NULL, hands, top, &found, NULL);
    if (status != TESSERA_OK) exit(EXIT_FAILURE);
    return now_ms() - start;
}

static int compare_times(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static void time_cases(const char *name, size_t top) {
    Random random = random_start(1, 0);
    double times[CASES];
    for (int i = 0; i < CASES; i++) {
        TesseraMjDoraCase problem = i == 0 ? (TesseraMjDoraCase){0} : random_case(&random);
        times[i] = time_case(&problem, top);
    }
    qsort(times, CASES, sizeof *times, compare_times);
    printf("%-10s median %6.3f ms   worst of %d cases %6.3f ms\n", name, times[CASES / 2], CASES,
           times[CASES - 1]);
}

int main(void) {
    time_cases("top 100", 100);
    time_cases("top 10,000", MOST_HANDS);
    time_cases("count", COUNT_ONLY);
    return EXIT_SUCCESS;
}
