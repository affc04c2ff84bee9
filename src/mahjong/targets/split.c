#include "mahjong/targets/split.h"

#include "base/common.h"
#include "mahjong/types.h"

enum { REGULAR_GROUPS = 5 };

/* Tries each group that can hold the lowest tile left, which is of `type` or a later one. */
static bool split_regular(TesseraMjTiles left, int type, int placed, bool has_pair,
                          TesseraMjGroup *groups) {
    static const struct {
        TesseraMjGroupKind kind;
        int types, copies;
    } choices[] = {{TESSERA_MJ_TRIPLET, 1, 3},
                   {TESSERA_MJ_RUN, 3, 1},
                   {TESSERA_MJ_PAIR, 1, 2},
                   {TESSERA_MJ_QUAD, 1, 4}};
    while (type < TESSERA_MJ_TYPES && !left.counts[type])
        type++;
    if (type == TESSERA_MJ_TYPES) return placed == REGULAR_GROUPS && has_pair;
    for (size_t i = 0; i < COUNT_OF(choices) && placed < REGULAR_GROUPS; i++) {
        bool is_pair = choices[i].kind == TESSERA_MJ_PAIR;
        bool fits =
            choices[i].kind == TESSERA_MJ_RUN ? type_starts_run(type) : !(is_pair && has_pair);
        TesseraMjTiles rest = left;
        for (int step = 0; step < choices[i].types && fits; step++) {
            fits = rest.counts[type + step] >= choices[i].copies;
            rest.counts[type + step] -= choices[i].copies;
        }
        groups[placed] = (TesseraMjGroup){.kind = choices[i].kind, .type = type};
        if (fits && split_regular(rest, type, placed + 1, has_pair || is_pair, groups)) return true;
    }
    return false;
}

void tsr_split_into_groups(TesseraMjDoraHand *hand) {
    hand->group_count = 0;
    if (hand->form == TESSERA_MJ_REGULAR) {
        if (split_regular(hand->tiles, 0, 0, false, hand->groups))
            hand->group_count = REGULAR_GROUPS;
        return;
    }
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        int copies = hand->tiles.counts[type];
        if (!copies) continue;
        hand->groups[hand->group_count++] = (TesseraMjGroup){
            .kind = copies == 2 ? TESSERA_MJ_PAIR : TESSERA_MJ_SINGLE, .type = type};
    }
}
