/* What the reader is told of an opponent's discards and melds. */
#include <stdlib.h>

#include "riichi/engine/reader.h"

#define SAY(field, value) inputs_add(inputs, READER_ROW(field), (float)(value))

enum { EARLY_DISCARDS = 6, RECENT_DISCARDS = 4 };

static void note_moments(const TesseraRiPlayer *player, Tells *tells) {
    int locked_from = player->discard_count, from_hand = 0;
    for (int i = 0; i < player->discard_count; i++)
        if (player->discards[i].riichi) locked_from = i + 1;
    for (int i = player->discard_count - 1; i >= 0; i--) {
        TesseraRiDiscard discard = player->discards[i];
        int type = tile_type(discard.tile);
        DiscardMoment moment = i < EARLY_DISCARDS  ? DISCARDED_EARLY
                               : discard.tsumogiri ? DISCARDED_DRAWN
                                                   : DISCARDED_FROM_HAND;
        if (i >= locked_from)
            moment = DISCARDED_LOCKED;
        else if (!discard.tsumogiri && from_hand++ < 2)
            moment = from_hand == 1 ? DISCARDED_LAST : DISCARDED_SECOND_LAST;
        tells->moments[moment] |= type_bit(type);
        if (i >= locked_from || type_is_honour(type)) continue;
        tells->suit_discards[type_suit(type)]++;
        tells->suit_early[type_suit(type)] += i < EARLY_DISCARDS;
    }
}

/* Only the discards that were chosen say anything, so those after riichi are left out. */
static void describe_river(const Sight *sight, const Tells *tells, Inputs *inputs) {
    const TesseraRiPlayer *player = &sight->state->players[tells->seat];
    int opening[TILE_CLASSES] = {0}, later[TILE_CLASSES][2] = {0}, dora[2] = {0};
    int count = 0, streak = 0, pairs = 0, shapes = 0, previous = TESSERA_MJ_NONE;
    for (bool locked = false; count < player->discard_count && !locked; count++) {
        TesseraRiDiscard discard = player->discards[count];
        int type = tile_type(discard.tile), kind = tile_class(sight->state, tells->seat, type);
        ++*(count < EARLY_DISCARDS ? &opening[kind] : &later[kind][discard.tsumogiri]);
        dora[discard.tsumogiri] += sight->dora[type] || tile_is_red(discard.tile);
        streak = discard.tsumogiri ? streak + 1 : 0;
        locked = discard.riichi;
        if (discard.tsumogiri) continue;
        pairs += type == previous;
        shapes += previous >= 0 && type != previous && !type_is_honour(type) &&
                  type_suit(type) == type_suit(previous) && abs(type - previous) <= 2;
        previous = type;
    }
    for (int kind = 0; kind < TILE_CLASSES; kind++) {
        SAY(opening[kind], opening[kind] * 0.5F);
        SAY(later[kind][0], later[kind][0] * 0.5F);
        SAY(later[kind][1], later[kind][1] * 0.5F);
    }
    for (int back = 0; back < min_int(count, RECENT_DISCARDS); back++) {
        TesseraRiDiscard discard = player->discards[count - 1 - back];
        int kind = tile_class(sight->state, tells->seat, tile_type(discard.tile));
        SAY(recent[back][kind][discard.tsumogiri], 1);
    }
    SAY(dora_discarded[0], dora[0]);
    SAY(dora_discarded[1], dora[1]);
    SAY(pair_broken, pairs);
    SAY(shape_broken, shapes);
    if (player->riichi) {
        SAY(riichi_turn[min_int(count / 2, 9)], 1);
        SAY(riichi_was_drawn, streak > 0);
    } else {
        SAY(drawn_streak[player->open][min_int(streak, 6)], 1);
    }
}

static void describe_suits(const Tells *tells, Inputs *inputs) {
    const int *counts = tells->suit_discards;
    int least = min_int(counts[0], min_int(counts[1], counts[2]));
    int most = max_int(counts[0], max_int(counts[1], counts[2]));
    SAY(suit_discards[0][min_int(least, 5)], 1);
    SAY(suit_discards[1][min_int(counts[0] + counts[1] + counts[2] - least - most, 5)], 1);
    SAY(suit_discards[2][min_int(most, 5)], 1);
}

/* Whether the last discards were safe against another player's riichi, when they were made. */
static void describe_nerve(const Sight *sight, const Tells *tells, Inputs *inputs) {
    const TesseraRiPlayer *players = sight->state->players, *player = &players[tells->seat];
    int pushes = 0, folds = 0, last_push = 0, others = 0;
    for (int seat = 0; seat < SEATS && !player->riichi; seat++) {
        const TesseraRiPlayer *other = &players[seat];
        if (!other->riichi) continue;
        int since = 0;
        while (since < other->discard_count &&
               !other->discards[other->discard_count - 1 - since].riichi)
            since++;
        int answered = seat_after(tells->seat, -seat) <= seat_after(sight->state->turn, -seat);
        since = min_int(min_int(since + answered, RECENT_DISCARDS), player->discard_count);
        for (int back = 0; back < since; back++) {
            int type = tile_type(player->discards[player->discard_count - 1 - back].tile);
            bool in_river = other->discarded >> type & 1;
            bool fresh =
                !in_river && !type_is_honour(type) && sight->state->visible.counts[type] == 1;
            folds += in_river;
            pushes += fresh;
            if (!back) last_push = fresh ? 2 : in_river;
        }
        others++;
    }
    SAY(other_riichi, others);
    SAY(pushes, pushes * 0.5F);
    SAY(folds, folds * 0.5F);
    if (last_push) SAY(last_push[last_push - 1], 1);
}

static void describe_melds(const Sight *sight, Tells *tells, Inputs *inputs) {
    const TesseraRiPlayer *player = &sight->state->players[tells->seat];
    int dora = 0, han = 0, concealed = 0, suits = 0, count = tells->melds;
    tells->all_outside = count > 0;
    for (int i = 0; i < count; i++) {
        TesseraMjGroup group = meld_group(player->melds[i]);
        bool run = group.kind == TESSERA_MJ_RUN;
        TesseraMjTypes types = group_types(group);
        *(run ? &tells->run_types : &tells->triplet_types) |= types;
        tells->all_outside &= (types & ORPHAN_TYPES) != 0;
        suits |= 1 << type_suit(group.type);
        han += honour_han(sight->state, tells->seat, group.type);
        concealed += !group.called;
        dora += group.reds;
        while (types)
            dora += sight->dora[pop_bit(&types)] * (run ? 1 : 3 + (group.kind == TESSERA_MJ_QUAD));
    }
    if (!count) return;
    suits &= ~(1 << HONOUR_SUIT);
    bool one_suit = !(suits & (suits - 1));
    if (suits && one_suit) tells->flush_suit = lowest_bit(suits);
    tells->all_simple = !((tells->run_types | tells->triplet_types) & ORPHAN_TYPES);
    SAY(meld_dora[min_int(dora, 4)], 1);
    SAY(meld_han[min_int(han, 3)], 1);
    SAY(meld_simple[count], tells->all_simple);
    SAY(meld_flush[count], one_suit);
    SAY(meld_triplets[count], !tells->run_types);
    SAY(meld_outside[count], tells->all_outside);
    SAY(concealed_quads, concealed);
}

static void describe_unseen(const Sight *sight, Tells *tells, Inputs *inputs) {
    const uint8_t *unseen = sight->unseen;
    int dora = 0, honours = 0, ways = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        dora += unseen[type] * sight->dora[type];
    for (int type = TESSERA_MJ_EAST; type < TESSERA_MJ_TYPES; type++)
        honours += unseen[type] >= 3 && honour_han(sight->state, tells->seat, type);
    for (TesseraMjTypes lines = 0x3F * 0x40201 & ~(tells->safe | tells->safe >> 3); lines;) {
        int type = pop_bit(&lines), copies = unseen[type + 1] * unseen[type + 2];
        tells->live_lines += copies > 0;
        ways += copies;
    }
    SAY(unseen_dora, dora * 0.25F);
    SAY(unseen_reds, (sight->red_unseen[0] + sight->red_unseen[1] + sight->red_unseen[2]) * 0.5F);
    SAY(indicators, sight->state->indicator_count - 1);
    SAY(unseen_value_honours, honours * 0.5F);
    SAY(live_lines, ways / 100.0F);
    SAY(lines_by_count[tells->live_lines / 2], 1);
}

void tsr_ri_describe_opponent(const Sight *sight, int seat, Tells *tells, Inputs *inputs) {
    const TesseraRiState *state = sight->state;
    const TesseraRiPlayer *player = &state->players[seat];
    *tells = (Tells){.seat = seat,
                     .stance = stance_of(player->open, player->riichi),
                     .melds = player->meld_count,
                     .safe = safe_types(player),
                     .flush_suit = TESSERA_MJ_NONE};
    note_moments(player, tells);
    SAY(stance[tells->stance], 1);
    SAY(dealer, seat == dealer_of(state));
    SAY(ippatsu, player->ippatsu);
    SAY(last_draws, max_int(12 - state->wall, 0) / 8.0F);
    SAY(discards_by_melds[tells->melds][min_int(player->discard_count, 18)], 1);
    describe_river(sight, tells, inputs);
    describe_suits(tells, inputs);
    describe_nerve(sight, tells, inputs);
    describe_melds(sight, tells, inputs);
    describe_unseen(sight, tells, inputs);
}
