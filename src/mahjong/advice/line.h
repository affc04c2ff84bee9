/* The hand and the wall along one line of play, and the key that tells such positions apart. */
#ifndef TSR_MAHJONG_ADVICE_LINE_H
#define TSR_MAHJONG_ADVICE_LINE_H

#include "base/random.h"
#include "mahjong/advice/targets.h"

typedef struct {
    uint64_t hash;  /* the sum of the held tiles' keys */
    Fit held, tops; /* the places in use, and those with the latest copy of a type */
    TesseraMjTypes drawn, discarded;
} LineSummary;

typedef struct {
    LineSummary now;
    uint8_t counts[TESSERA_MJ_TYPES], live[TESSERA_MJ_TYPES];
    uint8_t places[TESSERA_MJ_TYPES][TESSERA_MJ_COPIES];
    uint8_t type_at[PLACES];
    uint64_t keys[TESSERA_MJ_TYPES];
} Line;

static inline int fit_place(Fit fit) {
    return lowest_bit(fit) - FIRST_PLACE_BIT;
}

static inline int line_free_place(const Line *line) {
    return fit_place(~line->now.held & ~(place_bit(0) - 1));
}

static inline void line_add(Line *line, int type, int place) {
    int copy = line->counts[type]++;
    if (copy) line->now.tops ^= place_bit(line->places[type][copy - 1]);
    line->places[type][copy] = place;
    line->type_at[place] = type;
    line->now.hash += line->keys[type];
    line->now.held |= place_bit(place);
    line->now.tops |= place_bit(place);
}

static inline void line_start(Line *line, const Question *question) {
    *line = (Line){0};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        line->keys[type] = random_start(0, type).state;
        line->live[type] = question->live[type];
        for (int copy = 0; copy < question->hand->concealed.counts[type]; copy++)
            line_add(line, type, line_free_place(line));
    }
}

static inline void line_draw(Line *line, int type, int place) {
    line_add(line, type, place);
    line->live[type]--;
    line->now.drawn |= type_bit(type);
}

static inline void line_undo_draw(Line *line, int type, LineSummary before) {
    line->counts[type]--;
    line->live[type]++;
    line->now = before;
}

/* `place` is one of the tops. */
static inline void line_discard(Line *line, int place) {
    int type = line->type_at[place], copy = --line->counts[type];
    if (copy) line->now.tops |= place_bit(line->places[type][copy - 1]);
    line->now.hash -= line->keys[type];
    line->now.held ^= place_bit(place);
    line->now.tops ^= place_bit(place);
    line->now.discarded |= type_bit(type);
}

static inline void line_undo_discard(Line *line, int type, int place, LineSummary before) {
    line->places[type][line->counts[type]++] = place;
    line->type_at[place] = type;
    line->now = before;
}

/* `fit` gathers every target in reach. Tiles that none of them uses are left out of the key, so
 * hands that differ only in those are one position. The hand shows how many copies of a type are
 * left in the wall, unless the line has both drawn and discarded it. */
static inline uint64_t line_key(const Line *line, Fit fit, int level) {
    uint64_t key = line->now.hash + (uint64_t)level * 0x9E3779B97F4A7C15U;
    for (Fit idle = line->now.held & ~fit; idle; idle &= idle - 1)
        key -= line->keys[line->type_at[fit_place(idle)]];
    for (TesseraMjTypes hidden = line->now.drawn & line->now.discarded & fit; hidden;) {
        int type = pop_bit(&hidden);
        key += mix_bits(line->keys[type] + line->live[type]);
    }
    return key;
}

/* The suits in which one of the targets uses a five. */
static inline RedSet line_fives(const Line *line, Fit fit) {
    RedSet fives = 0;
    for (int suit = 0; suit < TESSERA_MJ_SUITS; suit++) {
        int five = suit_five(suit);
        fives |= (RedSet)(line->counts[five] && fit & place_bit(line->places[five][0])) << suit;
    }
    return fives;
}

#endif
