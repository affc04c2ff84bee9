#include "mahjong/dora/rating.h"

#include "base/error.h"

TesseraStatus tsr_dora_check(const TesseraMjDoraCase *problem, TesseraError *error) {
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        if (problem->discarded[type] > TESSERA_MJ_COPIES)
            return FAIL_FIELD(error, "discarded", "%d discards of %s, but there are only four",
                              problem->discarded[type], tessera_mj_type_name(type));
    if (problem->dora >> TESSERA_MJ_TYPES)
        return FAIL_FIELD(error, "dora", "a bit is set that stands for no type of tile");
    return TESSERA_OK;
}

static int group_order(TesseraMjForm form, TesseraMjGroup group) {
    bool comes_last = form == TESSERA_MJ_REGULAR && group.kind == TESSERA_MJ_PAIR;
    return 2 * (comes_last ? TESSERA_MJ_TYPES : group.type) + (group.kind == TESSERA_MJ_RUN);
}

static void sort_groups(TesseraMjDoraHand *hand) {
    for (int sorted = 1; sorted < hand->group_count; sorted++) {
        TesseraMjGroup group = hand->groups[sorted];
        int order = group_order(hand->form, group), place = sorted;
        for (; place > 0 && group_order(hand->form, hand->groups[place - 1]) > order; place--)
            hand->groups[place] = hand->groups[place - 1];
        hand->groups[place] = group;
    }
}

void tsr_dora_rate(const TesseraMjDoraCase *problem, TesseraMjDoraHand *hand) {
    sort_groups(hand);
    hand->tiles = (TesseraMjTiles){0};
    for (int i = 0; i < hand->group_count; i++) {
        TesseraMjTiles tiles = tessera_mj_group_tiles(hand->groups[i]);
        tessera_mj_tiles_add(&hand->tiles, &tiles);
    }
    hand->form_factor = dora_form_factor(hand->form);
    hand->ways = 1;
    hand->dora_tiles = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        hand->ways *= (uint64_t)dora_ways(problem, type, hand->tiles.counts[type]);
        if (is_dora(problem, type)) hand->dora_tiles += hand->tiles.counts[type];
    }
    hand->score = (uint64_t)hand->form_factor * hand->ways << hand->dora_tiles;
}
