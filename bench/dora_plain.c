/* The textbook solution of A Pile of Dora Tiles, which `make bench` measures against: scanf, and
 * one dynamic programme over the 34 types. It checks no input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TYPES = 34, FIRST_HONOUR = 27 };

typedef long long Score;
/* By groups, pairs, runs that need one more tile, and runs that need two. */
typedef Score Table[5][2][3][3];

/* What each number of copies of each type multiplies a score by. */
static Score weights[TYPES][5];

/* The next type, or -1 at the end of the line. */
static int read_tile(void) {
    static const char honours[] = "ESWNBFZ";
    char word[8];
    if (scanf("%7s", word) != 1 || word[0] == '0') return -1;
    if (word[1]) return word[0] - '1' + (word[1] == 'm' ? 0 : word[1] == 'p' ? 9 : 18);
    return FIRST_HONOUR + (int)(strchr(honours, word[0]) - honours);
}

static void read_case(int left[TYPES]) {
    static const int choose[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    int dora[TYPES] = {0};
    for (int type = 0; type < TYPES; type++)
        left[type] = 4;
    for (int type; (type = read_tile()) >= 0;)
        left[type]--;
    for (int type; (type = read_tile()) >= 0;)
        dora[type] = 1;
    for (int type = 0; type < TYPES; type++)
        for (int used = 0; used < 5; used++)
            weights[type][used] = (Score)choose[left[type]][used] << (used * dora[type]);
}

/* Every way to take one type, given the runs that still need it. */
static inline void extend(Table next, Score score, const Score *weight, int most_runs, int left,
                          int groups, int pairs, int older, int newer) {
    for (int runs = 0; runs <= most_runs; runs++)
        for (int alike = 0; alike < 5; alike++) {
            int used = older + newer + runs + alike;
            int new_groups = groups + runs + (alike > 2), new_pairs = pairs + (alike == 2);
            if (alike == 1 || used > left || new_groups > 4 || new_pairs > 1) continue;
            Score *best = &next[new_groups][new_pairs][newer][runs];
            if (score * weight[used] > *best) *best = score * weight[used];
        }
}

static Score best_regular(const int left[TYPES]) {
    Table now = {{{{1}}}}, next;
    for (int type = 0; type < TYPES; type++) {
        int most_runs = type < FIRST_HONOUR && type % 9 < 7 ? 2 : 0;
        memset(next, 0, sizeof next);
        for (int groups = 0; groups < 5; groups++)
            for (int pairs = 0; pairs < 2; pairs++)
                for (int older = 0; older < 3; older++)
                    for (int newer = 0; newer < 3; newer++) {
                        Score score = now[groups][pairs][older][newer];
                        if (score)
                            extend(next, score, weights[type], most_runs, left[type], groups, pairs,
                                   older, newer);
                    }
        memcpy(now, next, sizeof now);
    }
    return now[4][1][0][0];
}

static int descending(const void *a, const void *b) {
    Score first = *(const Score *)a, second = *(const Score *)b;
    return (second > first) - (second < first);
}

static Score best_seven_pairs(void) {
    Score pairs[TYPES], score = 7;
    for (int type = 0; type < TYPES; type++)
        pairs[type] = weights[type][2];
    qsort(pairs, TYPES, sizeof *pairs, descending);
    for (int i = 0; i < 7; i++)
        score *= pairs[i];
    return score;
}

static Score larger(Score a, Score b) {
    return a > b ? a : b;
}

static Score best_thirteen_orphans(void) {
    static const int orphans[13] = {0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33};
    Score best = 0;
    for (int twice = 0; twice < 13; twice++) {
        Score score = 13;
        for (int i = 0; i < 13; i++)
            score *= weights[orphans[i]][1 + (i == twice)];
        best = larger(best, score);
    }
    return best;
}

int main(void) {
    int cases, left[TYPES];
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        read_case(left);
        Score best = larger(best_regular(left), best_seven_pairs());
        printf("%lld\n", larger(best, best_thirteen_orphans()));
    }
    return 0;
}
