/* The fastest way to ask about concealed tiles that change one at a time, as in a search.
 *
 *     PackedHand hand = packed_hand(tiles.counts);
 *     int shanten;
 *     for (TesseraMjTypes discards = packed_harmless(&hand, &shanten); discards;) {
 *         PackedHand waiting = hand;
 *         packed_remove(&waiting, pop_bit(&discards));
 *         TesseraMjTypes draws = packed_useful(&waiting, &shanten);
 *     }
 *
 * Nothing is checked: a hand that is asked about has 3n + 1 or 3n + 2 tiles, at most 14, and at
 * most four of a type. Melds are implied by the size, as under TESSERA_MJ_OWN_MELDS_IGNORED. For
 * one form alone, pass `packed_digest(&hand)` to the functions of shanten/digest.h.
 */
#ifndef TSR_MAHJONG_PACKED_HAND_H
#define TSR_MAHJONG_PACKED_HAND_H

#include "mahjong/shanten/digest.h"

/* Equal tiles give equal bytes. */
typedef struct {
    uint64_t halves[2 * HAND_SUITS]; /* each suit's low half, then its high half */
} PackedHand;

/* Up to eight counts, the first in the lowest byte. */
ALWAYS_INLINE uint64_t load_counts(const uint8_t *counts, size_t count) {
    uint64_t bytes = 0;
    memcpy(&bytes, counts, count);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(bytes) : bytes;
}

/* Leaves stray bytes above each low half, which a digest ignores. */
ALWAYS_INLINE PackedHand load_halves(const uint8_t counts[TESSERA_MJ_TYPES]) {
    PackedHand hand;
    UNROLLED for (int suit = 0; suit < TESSERA_MJ_SUITS; suit++) {
        const uint8_t *ranks = counts + suit * SUIT_RANKS;
        hand.halves[2 * suit] = load_counts(ranks, 8);
        hand.halves[2 * suit + 1] = load_counts(ranks + LOW_RANKS, SUIT_RANKS - LOW_RANKS);
    }
    const uint8_t *end = counts + TESSERA_MJ_TYPES;
    hand.halves[2 * HONOUR_SUIT] = load_counts(end - 8, 8) >> 8 * (8 - HONOUR_RANKS);
    hand.halves[2 * HONOUR_SUIT + 1] = load_counts(end - 2, HONOUR_RANKS - LOW_RANKS);
    return hand;
}

ALWAYS_INLINE PackedHand packed_hand(const uint8_t counts[TESSERA_MJ_TYPES]) {
    PackedHand hand = load_halves(counts);
    UNROLLED for (int suit = 0; suit < HAND_SUITS; suit++) {
        hand.halves[2 * suit] &= (UINT64_C(1) << 8 * LOW_RANKS) - 1;
    }
    return hand;
}

/* The bit at which a type's count starts, counting through all the halves. */
ALWAYS_INLINE unsigned packed_position(int type) {
    static const uint16_t positions[TESSERA_MJ_TYPES] = {
        0,   8,   16,  24,  32,  64,  72,  80,  88,  /* m */
        128, 136, 144, 152, 160, 192, 200, 208, 216, /* p */
        256, 264, 272, 280, 288, 320, 328, 336, 344, /* s */
        384, 392, 400, 408, 416, 448, 456,
    };
    return positions[type];
}

ALWAYS_INLINE int packed_count(const PackedHand *hand, int type) {
    return (int)(hand->halves[packed_position(type) / 64] >> packed_position(type) % 64 & 0xFF);
}

ALWAYS_INLINE void packed_add(PackedHand *hand, int type) {
    hand->halves[packed_position(type) / 64] += UINT64_C(1) << packed_position(type) % 64;
}

ALWAYS_INLINE void packed_remove(PackedHand *hand, int type) {
    hand->halves[packed_position(type) / 64] -= UINT64_C(1) << packed_position(type) % 64;
}

ALWAYS_INLINE HandDigest packed_digest(const PackedHand *hand) {
    HandDigest digest = {0};
    UNROLLED for (int suit = 0; suit < HAND_SUITS; suit++) {
        digest.suits[suit] = suit_digest(suit, hand->halves[2 * suit], hand->halves[2 * suit + 1]);
        digest.whole += digest.suits[suit];
    }
    return digest;
}

ALWAYS_INLINE TesseraMjTypes packed_types(const PackedHand *hand) {
    HandDigest digest = packed_digest(hand);
    return digest_types(&digest, DIGEST_HELD);
}

ALWAYS_INLINE int packed_shanten(const PackedHand *hand) {
    HandDigest digest = packed_digest(hand);
    return digest_shanten(&digest);
}

/* The draws that lower the shanten of a waiting hand. */
ALWAYS_INLINE TesseraMjTypes packed_useful(const PackedHand *hand, int *shanten) {
    HandDigest digest = packed_digest(hand);
    return digest_useful(&digest, shanten);
}

/* The discards that keep the shanten of a full hand. A complete hand has none. */
static inline TesseraMjTypes packed_harmless(const PackedHand *hand, int *shanten) {
    HandDigest digest = packed_digest(hand);
    HandClasses classes = hand_classes(&digest);
    int least = *shanten = digest_shanten(&digest);
    bool irregular = has_no_melds(digest.whole) && irregular_shanten(digest.whole) == least;
    TesseraMjTypes harmless = 0;
    /* One loop over the whole hand mispredicts less than one for each suit. */
    for (TesseraMjTypes held = digest_types(&digest, DIGEST_HELD); held;) {
        int type = pop_bit(&held);
        unsigned position = packed_position(type), suit = position / 128;
        uint64_t tile = UINT64_C(1) << position % 64, in_high = -(uint64_t)(position / 64 % 2);
        Digest after = suit_digest((int)suit, hand->halves[2 * suit] - (tile & ~in_high),
                                   hand->halves[2 * suit + 1] - (tile & in_high));
        int left = SHANTEN_TABLES->shanten[classes.rest[suit]][suit_class(after)];
        if (irregular)
            left = min_int(left, irregular_shanten(digest.whole - digest.suits[suit] + after));
        harmless |= (TesseraMjTypes)(left == least) << type;
    }
    return harmless;
}

#endif
