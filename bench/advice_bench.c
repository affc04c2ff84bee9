/* How long advice takes, with a fixed number of exchanges and with the default budget. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "advice_games.h"
#include "base/clock.h"

enum { DRAWS = 17, FIXED_HANDS = 101, TIMED_HANDS = 3 };

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double time_advice(const Game *game, const TesseraMjAdviceOptions *options,
                          TesseraMjAdvice *advice) {
    TesseraError error;
    double start = now_ms();
    if (tessera_mj_advise(&game->hand, DRAWS, options, advice, &error) == TESSERA_OK)
        return now_ms() - start;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static void time_fixed(int shanten, int extra) {
    Random random = random_start(1, shanten);
    double times[FIXED_HANDS], total = 0;
    for (int i = 0; i < FIXED_HANDS; i++) {
        Game game = game_at_shanten(&random, shanten);
        TesseraMjAdviceOptions options = game_options(&game, extra);
        TesseraMjAdvice advice;
        total += times[i] = time_advice(&game, &options, &advice);
    }
    qsort(times, FIXED_HANDS, sizeof *times, compare_times);
    printf("%d shanten, extra %d: median %.3f ms, mean %.3f ms, longest %.3f ms\n", shanten, extra,
           times[FIXED_HANDS / 2], total / FIXED_HANDS, times[FIXED_HANDS - 1]);
}

static void time_budgeted(int shanten) {
    Random random = random_start(1, shanten);
    printf("%d shanten, default budget:", shanten);
    for (int i = 0; i < TIMED_HANDS; i++) {
        Game game = game_at_shanten(&random, shanten);
        TesseraMjAdviceOptions options = game_options(&game, 0);
        options.fixed_extra = false;
        TesseraMjAdvice advice;
        double ms = time_advice(&game, &options, &advice);
        printf("  %4.0f ms, extra %d (%d in full)", ms, advice.extra, advice.extra_in_full);
    }
    putchar('\n');
}

int main(void) {
    for (int shanten = 1; shanten <= 3; shanten++)
        time_fixed(shanten, 1);
    for (int shanten = 0; shanten <= 6; shanten++)
        time_budgeted(shanten);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory: %ld MB\n", usage.ru_maxrss / 1024);
    return EXIT_SUCCESS;
}
