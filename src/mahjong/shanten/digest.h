/* Shanten and useful types of each form, from the digests of a hand's four suits. */
#ifndef TSR_MAHJONG_SHANTEN_DIGEST_H
#define TSR_MAHJONG_SHANTEN_DIGEST_H

#include <string.h>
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

/* `field` is DIGEST_HELD or DIGEST_SINGLE. */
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

/* Whether seven pairs and thirteen orphans count. */
ALWAYS_INLINE bool has_no_melds(Digest whole) {
    return digest_size(whole) >= TESSERA_MJ_FULL_SIZE - 1;
}

ALWAYS_INLINE size_t with_melds(size_t suits, Digest whole) {
    if (has_no_melds(whole)) return suits;
    return merge_classes(SHANTEN_TABLES->meld_class[digest_size(whole)], suits);
}

/* The compiler drops whatever the caller does not use. */
ALWAYS_INLINE HandClasses hand_classes(const HandDigest *hand) {
    size_t m = suit_class(hand->suits[0]), p = suit_class(hand->suits[1]);
    size_t s = suit_class(hand->suits[2]), z = suit_class(hand->suits[3]);
    size_t m_p = merge_classes(m, p), m_p_melds = with_melds(m_p, hand->whole);
    size_t s_z_melds = with_melds(merge_classes(z, s), hand->whole);
    return (HandClasses){
        .own = {m, p, s, z},
        .rest = {merge_classes(s_z_melds, p), merge_classes(s_z_melds, m),
                 merge_classes(m_p_melds, z), merge_classes(m_p_melds, s)},
        .shanten = SHANTEN_TABLES->shanten[m_p][s_z_melds],
    };
}

typedef uint32_t Words __attribute__((vector_size(16)));

/* The last lane has the word that follows the set. */
ALWAYS_INLINE Words load_shape_ranks(const ShapeRanks *sets, size_t index) {
    Words words;
    memcpy(&words, (const char *)sets + index * sizeof *sets, sizeof words);
    return words;
}

ALWAYS_INLINE TesseraMjTypes regular_useful(const HandDigest *hand, const HandClasses *classes) {
    const ShantenTables *tables = SHANTEN_TABLES;
    size_t sets[HAND_SUITS];
    Words kept[HAND_SUITS];
    UNROLLED for (int suit = 0; suit < HAND_SUITS; suit++) {
        size_t shapes = tables->best_shapes[classes->own[suit]][classes->rest[suit]];
        sets[suit] = tables->useful_set_at[hand->suits[suit] >> DIGEST_PLACE];
        kept[suit] = load_shape_ranks(tables->useful_sets, sets[suit] / 2) &
                     load_shape_ranks(tables->shape_sets, shapes);
    }
    /* Joins the ranks of all nine shapes, with a suit in each lane. */
    Words ranks = {0};
    UNROLLED for (int word = 0; word < MASKED_SHAPES / 3; word++) {
        ranks |= (Words){kept[0][word], kept[1][word], kept[2][word], kept[3][word]};
    }
    ranks = (ranks | ranks >> SUIT_RANKS | ranks >> 2 * SUIT_RANKS) & SUIT_RANK_MASK;
    TesseraMjTypes types = 0;
    UNROLLED for (int suit = 0; suit < HAND_SUITS; suit++) {
        TesseraMjTypes oriented = tables->oriented[ranks[suit]][sets[suit] % 2];
        types |= oriented << (suit * SUIT_RANKS - (suit == HONOUR_SUIT));
    }
    return types;
}

ALWAYS_INLINE int seven_pairs_shanten(Digest whole) {
    return SHANTEN_TABLES->seven_pairs_shanten[whole >> DIGEST_KINDS & 0xFF];
}

ALWAYS_INLINE int orphans_shanten(Digest whole) {
    return SHANTEN_TABLES->orphans_shanten[whole >> DIGEST_ORPHAN_KINDS & 0xFF];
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

/* Only for a waiting hand: the tables have no useful ranks for a full one. */
ALWAYS_INLINE TesseraMjTypes digest_useful(const HandDigest *hand, int *shanten) {
    HandClasses classes = hand_classes(hand);
    TesseraMjTypes regular = regular_useful(hand, &classes);
    *shanten = classes.shanten;
    if (!has_no_melds(hand->whole)) return regular;

    int least = *shanten = min_int(classes.shanten, irregular_shanten(hand->whole));
    bool pairs_count = seven_pairs_shanten(hand->whole) == least;
    TesseraMjTypes useful = types_if(classes.shanten == least, regular) |
                            types_if(pairs_count, digest_types(hand, DIGEST_SINGLE));
    /* These two are rare enough to be worth a branch. */
    if (digest_count(hand->whole, DIGEST_KINDS) < 7 && pairs_count)
        useful |= ALL_TYPES & ~digest_types(hand, DIGEST_HELD);
    if (orphans_shanten(hand->whole) == least) {
        bool has_pair = digest_count(hand->whole, DIGEST_ORPHAN_PAIRS) > 0;
        useful |= ORPHAN_TYPES & ~types_if(has_pair, digest_types(hand, DIGEST_HELD));
    }
    return useful;
}

#endif
