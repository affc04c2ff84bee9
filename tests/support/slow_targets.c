#include "support/slow_targets.h"

#include <stdlib.h>
#include <string.h>

#include "mahjong/types.h"
#include "support/check.h"

enum { MOST_HANDS = 200000 };

typedef struct {
    const TesseraMjDoraCase *problem;
    SlowTarget *hands;
    size_t count;
} List;

/* Whether enough copies are left. */
static bool take(const List *list, SlowTarget *hand, int type, int copies) {
    hand->counts[type] += copies;
    hand->size += copies;
    return hand->counts[type] + list->problem->discarded[type] <= 4;
}

static void record(List *list, SlowTarget hand, TesseraMjForm form) {
    assert_true(list->count < MOST_HANDS);
    hand.forms = 1U << form;
    list->hands[list->count++] = hand;
}

/* Groups 3t, 3t + 1 and 3t + 2 are the triplet, the quad and the run of type t. */
static void add_groups(List *list, SlowTarget hand, int groups, int first) {
    if (groups == 0) record(list, hand, TESSERA_MJ_REGULAR);
    for (int group = first; groups > 0 && group < 3 * TESSERA_MJ_TYPES; group++) {
        SlowTarget more = hand;
        int type = group / 3;
        bool fits = group % 3 < 2
                        ? take(list, &more, type, 3 + group % 3)
                        : type_starts_run(type) && take(list, &more, type, 1) &&
                              take(list, &more, type + 1, 1) && take(list, &more, type + 2, 1);
        if (fits) add_groups(list, more, groups - 1, group);
    }
}

static void add_pairs(List *list, SlowTarget hand, int first) {
    if (hand.size == 14) record(list, hand, TESSERA_MJ_SEVEN_PAIRS);
    for (int type = first; hand.size < 14 && type < TESSERA_MJ_TYPES; type++) {
        SlowTarget more = hand;
        if (take(list, &more, type, 2)) add_pairs(list, more, type + 1);
    }
}

static void add_orphans(List *list, int twice) {
    SlowTarget hand = {0};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        if ((type >= 27 || type % 9 == 0 || type % 9 == 8) &&
            !take(list, &hand, type, type == twice ? 2 : 1))
            return;
    if (hand.size == 14) record(list, hand, TESSERA_MJ_THIRTEEN_ORPHANS);
}

static void rate(const TesseraMjDoraCase *problem, SlowTarget *hand) {
    hand->best_form = hand->forms & 4   ? TESSERA_MJ_THIRTEEN_ORPHANS
                      : hand->forms & 2 ? TESSERA_MJ_SEVEN_PAIRS
                                        : TESSERA_MJ_REGULAR;
    hand->score = (uint64_t[]){1, 7, 13}[hand->best_form];
    hand->ways = 1;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        for (int copy = 1; copy <= hand->counts[type]; copy++) {
            hand->ways = hand->ways * (uint64_t)(5 - problem->discarded[type] - copy) / copy;
            if (problem->dora & type_bit(type)) hand->score *= 2;
        }
    hand->score *= hand->ways;
}

static int compare_hands(const void *first, const void *second) {
    const SlowTarget *a = first, *b = second;
    if (a->score != b->score) return a->score > b->score ? -1 : 1;
    return memcmp(b->counts, a->counts, sizeof a->counts);
}

SlowTarget *slow_targets(const TesseraMjDoraCase *problem, size_t *count) {
    List list = {problem, malloc(MOST_HANDS * sizeof(SlowTarget)), 0};
    add_pairs(&list, (SlowTarget){0}, 0);
    for (int pair = 0; pair < TESSERA_MJ_TYPES; pair++) {
        SlowTarget hand = {0};
        if (take(&list, &hand, pair, 2)) add_groups(&list, hand, 4, 0);
        add_orphans(&list, pair);
    }
    SlowTarget *hands = list.hands;
    qsort(hands, list.count, sizeof *hands, compare_hands);
    *count = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (*count && compare_hands(&hands[*count - 1], &hands[i]) == 0)
            hands[*count - 1].forms |= hands[i].forms;
        else
            hands[(*count)++] = hands[i];
    }
    for (size_t i = 0; i < *count; i++)
        rate(problem, &hands[i]);
    qsort(hands, *count, sizeof *hands, compare_hands);
    return hands;
}
