/* The two calls for inner loops: the table look-ups, behind a check of their argument. */
#include "mahjong/packed_hand.h"

typedef uint8_t Counts __attribute__((vector_size(16)));
typedef uint64_t CountWords __attribute__((vector_size(16)));

ALWAYS_INLINE bool has_fifth_copy(const uint8_t counts[TESSERA_MJ_TYPES]) {
    Counts first, middle, last;
    memcpy(&first, counts, sizeof first);
    memcpy(&middle, counts + sizeof first, sizeof middle);
    memcpy(&last, counts + TESSERA_MJ_TYPES - sizeof last, sizeof last);
    const Counts most = (Counts){0} + TESSERA_MJ_COPIES;
    CountWords fine = (CountWords)((first <= most) & (middle <= most) & (last <= most));
    return (fine[0] & fine[1]) != UINT64_MAX;
}

/* A bit for each number of tiles. */
enum { WAITING_SIZES = 022222, FULL_SIZES = WAITING_SIZES << 1 };

ALWAYS_INLINE bool digest_checked(const TesseraMjTiles *tiles, unsigned sizes, HandDigest *digest) {
    if (has_fifth_copy(tiles->counts)) return false;
    PackedHand hand = packed_hand(tiles->counts);
    *digest = packed_digest(&hand);
    int size = digest_size(digest->whole);
    return size <= TESSERA_MJ_FULL_SIZE && sizes >> size & 1;
}

int tessera_mj_shanten(const TesseraMjTiles *concealed) {
    HandDigest digest;
    if (!digest_checked(concealed, WAITING_SIZES | FULL_SIZES, &digest))
        return TESSERA_MJ_NO_SHANTEN;
    return digest_shanten(&digest);
}

int tessera_mj_shanten_useful(const TesseraMjTiles *concealed, TesseraMjTypes *useful) {
    HandDigest digest;
    int shanten = TESSERA_MJ_NO_SHANTEN;
    *useful =
        digest_checked(concealed, WAITING_SIZES, &digest) ? digest_useful(&digest, &shanten) : 0;
    return shanten;
}
