/* What makes the others let a tile go: how it looks against the player, and against each other. */
#include "riichi/engine/features/groups.h"

typedef struct {
    char turn[9], dealer, last_hand, riichi_count[4];
    /* The most threatening opponent comes first. */
    char tenpai[OPPONENTS], near[OPPONENTS], melds[OPPONENTS];
    char genbutsu[OPPONENTS], suji[OPPONENTS], live[OPPONENTS][2];

    char tile[POSTURES][TILE_CLASSES], own_suji[POSTURES][TILE_CLASSES][2], own_melds[5];
    char own_river[2][4][2], riichi_suji, flush_fit[2][5];
    char unseen[TILE_CLASSES][5], visible[2][TILE_CLASSES][4], kabe[2][2][5];
    char dora[2][2], beside_dora, red_five, in_wall[2], shunned[4], thrown[4];
} Rows;

static void describe_table(const Subject *subject, Inputs *inputs) {
    const TesseraRiState *state = subject->seen->state;
    const Threats *threats = &subject->situation->threats;
    int riichi = 0;
    for (int place = 0; place < OPPONENTS; place++) {
        const Threat *threat = &threats->of[threats->order[place]];
        FEATURE(tenpai[place], threat->tenpai);
        FEATURE(near[place], threat->near);
        FEATURE(melds[place], state->players[threat->seat].meld_count * 0.5F);
        riichi += state->players[threat->seat].riichi;
    }
    FEATURE(riichi_count[riichi], 1);
    FEATURE(turn[state->wall / 8], 1);
    FEATURE(dealer, subject->seen->seat == dealer_of(state));
    FEATURE(last_hand, hands_left(&state->rules, state->round) <= 1);
}

static void describe_against_others(const Subject *subject, Inputs *inputs) {
    const Threats *threats = &subject->situation->threats;
    int type = subject->type, thrown = 0;
    for (int place = 0; place < OPPONENTS; place++) {
        const Threat *threat = &threats->of[threats->order[place]];
        const TesseraRiPlayer *player = &subject->seen->state->players[threat->seat];
        thrown += (int)(player->discarded >> type & 1);
        if (safe_types(player) >> type & 1)
            FEATURE(genbutsu[place], threat->tenpai);
        else if (!type_is_honour(type) && suji_cover(safe_types(player), type) == 2)
            FEATURE(suji[place], threat->tenpai);
        else
            FEATURE(live[place][type_is_honour(type)], threat->tenpai);
    }
    FEATURE(thrown[thrown], 1);
    FEATURE(shunned[subject->situation->shunned[type]], 1);
}

static void describe_number(const Subject *subject, int kind, Inputs *inputs) {
    const Observation *seen = subject->seen;
    const Afterstate *after = subject->after;
    int type = subject->type, cover = suji_cover(after->discarded, type);
    if (cover) FEATURE(own_suji[posture_of(after)][kind][cover - 1], 1);
    FEATURE(riichi_suji, after->declares && suji_cover(type_bit(after->discard), type));
    FEATURE(red_five, type_is_five(type) && seen->red_unseen[type_suit(type)]);
    for (int steps = 1; steps <= 2; steps++) {
        int inner = type_inward(type, steps), outer = type_inward(type, -steps);
        FEATURE(kabe[after->riichi][steps - 1][seen->state->visible.counts[inner]], 1);
        FEATURE(own_river[after->riichi][steps - 1][kind > 2], after->discarded >> inner & 1);
        if (outer != TESSERA_MJ_NONE)
            FEATURE(own_river[after->riichi][steps + 1][kind > 2], after->discarded >> outer & 1);
    }
    TesseraMjTypes beside = beside_types(type_bit(type));
    while (beside)
        FEATURE(beside_dora, seen->dora[pop_bit(&beside)]);
}

/* Melds of one suit and of honours warn the others off both. */
static void describe_melds(const TesseraMjHand *hand, int type, Inputs *inputs) {
    unsigned suits = 0;
    for (const TesseraMjGroup *meld = hand->melds; meld < hand->melds + hand->meld_count; meld++)
        if (!type_is_honour(meld->type)) suits |= 1U << type_suit(meld->type);
    FEATURE(own_melds[hand->meld_count], 1);
    if (count_bits(suits) == 1)
        FEATURE(flush_fit[type_is_honour(type) || suits >> type_suit(type) & 1][hand->meld_count],
                1);
}

static void describe_tile(const Subject *subject, Inputs *inputs) {
    const Observation *seen = subject->seen;
    const Afterstate *after = subject->after;
    int type = subject->type, kind = tile_class(seen->state, seen->seat, type);
    FEATURE(tile[posture_of(after)][kind], 1);
    FEATURE(unseen[kind][seen->unseen[type]], 1);
    FEATURE(visible[after->riichi][kind][min_int(seen->state->visible.counts[type], 3)], 1);
    FEATURE(dora[after->riichi][type_is_honour(type)], seen->dora[type]);
    FEATURE(in_wall[after->riichi], 3 * (seen->in_wall[type] - 1));
    describe_against_others(subject, inputs);
    if (after->open) describe_melds(&after->hand, type, inputs);
    if (!type_is_honour(type)) describe_number(subject, kind, inputs);
}

const FeatureGroup tsr_ri_ron_tile_group = {
    {"ron_tile", sizeof(Rows)}, describe_table, describe_tile};
