/* The best hands to aim for, and the count of all winning hands, as JSON and as text. */
#ifndef APP_MAHJONG_TARGETS_H
#define APP_MAHJONG_TARGETS_H

#include <jansson.h>
#include <stdio.h>
#include <tessera/mahjong/targets.h>

typedef struct {
    TesseraMjDoraCase problem;
    bool listed; /* whether any hands were asked for */
    TesseraMjDoraHand *hands;
    size_t hand_count;
    bool counted;
    TesseraMjTargetCount count;
} Targets;

/* {hands: [as dora_hand_json], count: {regular, seven_pairs, thirteen_orphans,
 * regular_and_seven_pairs, total: {hands, ways}}}, with `count` only if it was asked for. */
json_t *targets_json(const Targets *targets);
/* Exactly what dumping that would print, and a newline. */
void targets_print_json(FILE *out, const Targets *targets);

/* One line a hand, or with `explain` a paragraph. */
void targets_print(FILE *out, const Targets *targets, bool explain);

#endif
