/* A hand's counts as eight words, which is how the shanten tables are indexed. */
#ifndef TSR_MAHJONG_SHANTEN_PACKED_HAND_H
#define TSR_MAHJONG_SHANTEN_PACKED_HAND_H

#include "mahjong/shanten/digest.h"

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
ALWAYS_INLINE PackedHand packed_hand(const uint8_t counts[TESSERA_MJ_TYPES]) {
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

ALWAYS_INLINE HandDigest packed_digest(const PackedHand *hand) {
    HandDigest digest = {0};
    UNROLLED for (int suit = 0; suit < HAND_SUITS; suit++) {
        digest.suits[suit] = suit_digest(suit, hand->halves[2 * suit], hand->halves[2 * suit + 1]);
        digest.whole += digest.suits[suit];
    }
    return digest;
}

#endif
