/* Shanten and useful types of each form, from the digests of a hand's four suits. */
#ifndef TSR_MAHJONG_SHANTEN_DIGEST_H
#define TSR_MAHJONG_SHANTEN_DIGEST_H

#include <tessera/mahjong/shanten.h>

#include "mahjong/shanten/tables.h"

#define SHANTEN_TABLES (&tsr_shanten.tables)
#define UNROLLED _Pragma("GCC unroll 4")

typedef struct {
    Digest suits[HAND_SUITS];
    Digest whole; /* their sum */
} HandDigest;

ALWAYS_INLINE Digest suit_digest(int suit, uint64_t low_half, uint64_t high_half) {
    return SHANTEN_TABLES->low_digests[suit == HONOUR_SUIT][low_slot(low_half)] +
           SHANTEN_TABLES->high_digests[suit == HONOUR_SUIT][high_slot(high_half)];
}

ALWAYS_INLINE int digest_size(Digest digest) {
    return (int)(digest >> DIGEST_SIZE & 0xFF);
}

ALWAYS_INLINE int digest_count(Digest digest, int field) {
    return (int)(digest >> field & 0xF);
}

/* `field` is DIGEST_HELD or DIGEST_PAIRED. */
ALWAYS_INLINE TesseraMjTypes digest_types(const HandDigest *hand, int field) {
    TesseraMjTypes types = 0;
    UNROLLED for (int suit = 0; suit < HAND_SUITS; suit++) {
        types |= (hand->suits[suit] >> field & SUIT_RANK_MASK) << suit * SUIT_RANKS;
    }
    return types;
}

ALWAYS_INLINE size_t suit_class(Digest suit) {
    return SHANTEN_TABLES->class_at[suit >> DIGEST_PLACE];
}

ALWAYS_INLINE size_t merge_classes(size_t first, size_t second) {
    return SHANTEN_TABLES->merged[first][second];
}

typedef struct {
    size_t own[HAND_SUITS];
    size_t rest[HAND_SUITS]; /* of the melds and the other three suits */
    int shanten;
} HandClasses;

/* The compiler drops whatever the caller does not use. */
ALWAYS_INLINE HandClasses hand_classes(const HandDigest *hand) {
    size_t m = suit_class(hand->suits[0]), p = suit_class(hand->suits[1]);
    size_t s = suit_class(hand->suits[2]), z = suit_class(hand->suits[3]);
    size_t melds = SHANTEN_TABLES->meld_class[digest_size(hand->whole)];
    size_t m_p = merge_classes(m, p), s_melds = merge_classes(melds, s);
    size_t s_z_melds = merge_classes(s_melds, z);
    return (HandClasses){
        .own = {m, p, s, z},
        .rest = {merge_classes(p, s_z_melds), merge_classes(m, s_z_melds),
                 merge_classes(m_p, merge_classes(melds, z)), merge_classes(m_p, s_melds)},
        .shanten = SHANTEN_TABLES->shanten[merge_classes(m_p, s_z_melds)],
    };
}

ALWAYS_INLINE TesseraMjTypes regular_useful(const HandDigest *hand, const HandClasses *classes) {
    const ShantenTables *tables = SHANTEN_TABLES;
    TesseraMjTypes types = 0;
    UNROLLED for (int suit = 0; suit < HAND_SUITS; suit++) {
        size_t set = tables->useful_set_at[hand->suits[suit] >> DIGEST_PLACE];
        size_t shapes = tables->best_shapes[classes->own[suit]][classes->rest[suit]];
        const uint32_t *useful = tables->useful_sets[set / 2].words;
        const uint32_t *best = tables->shape_sets[shapes].words;
        uint32_t ranks = (useful[0] & best[0]) | (useful[1] & best[1]) | (useful[2] & best[2]);
        ranks = (ranks | ranks >> SUIT_RANKS | ranks >> 2 * SUIT_RANKS) & SUIT_RANK_MASK;
        ranks = tables->oriented[ranks][set % 2] >> (suit == HONOUR_SUIT);
        types |= (TesseraMjTypes)ranks << suit * SUIT_RANKS;
    }
    return types;
}

/* Whether seven pairs and thirteen orphans count. */
ALWAYS_INLINE bool has_no_melds(Digest whole) {
    return digest_size(whole) >= TESSERA_MJ_FULL_SIZE - 1;
}

/* The hand keeps up to two tiles of each of seven types. */
ALWAYS_INLINE int seven_pairs_shanten(Digest whole) {
    return 13 - digest_count(whole, DIGEST_PAIRS) - min_int(digest_count(whole, DIGEST_KINDS), 7);
}

ALWAYS_INLINE int orphans_shanten(Digest whole) {
    return 13 - digest_count(whole, DIGEST_ORPHAN_KINDS) -
           (digest_count(whole, DIGEST_ORPHAN_PAIRS) > 0);
}

ALWAYS_INLINE int irregular_shanten(Digest whole) {
    return min_int(seven_pairs_shanten(whole), orphans_shanten(whole));
}

ALWAYS_INLINE int digest_shanten(const HandDigest *hand) {
    int regular = hand_classes(hand).shanten;
    return has_no_melds(hand->whole) ? min_int(regular, irregular_shanten(hand->whole)) : regular;
}

/* `types` if `condition` holds, and otherwise none, without a branch to mispredict. */
ALWAYS_INLINE TesseraMjTypes types_if(bool condition, TesseraMjTypes types) {
    return types & -(TesseraMjTypes)condition;
}

/* For a waiting hand. */
ALWAYS_INLINE TesseraMjTypes digest_useful(const HandDigest *hand, int *shanten) {
    HandClasses classes = hand_classes(hand);
    TesseraMjTypes regular = regular_useful(hand, &classes);
    *shanten = classes.shanten;
    if (!has_no_melds(hand->whole)) return regular;

    TesseraMjTypes held = digest_types(hand, DIGEST_HELD);
    TesseraMjTypes unpaired = ALL_TYPES & ~digest_types(hand, DIGEST_PAIRED);
    TesseraMjTypes pairs =
        unpaired & ~types_if(digest_count(hand->whole, DIGEST_KINDS) >= 7, ~held);
    TesseraMjTypes orphans =
        ORPHAN_TYPES & ~types_if(digest_count(hand->whole, DIGEST_ORPHAN_PAIRS) > 0, held);
    int least = *shanten = min_int(classes.shanten, irregular_shanten(hand->whole));
    return types_if(classes.shanten == least, regular) |
           types_if(seven_pairs_shanten(hand->whole) == least, pairs) |
           types_if(orphans_shanten(hand->whole) == least, orphans);
}

#endif
