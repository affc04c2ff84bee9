/* Four floats at once, in the 16-byte vectors that every 64-bit processor has. */
#ifndef TSR_MAHJONG_ADVICE_LANES_H
#define TSR_MAHJONG_ADVICE_LANES_H

#include <string.h>

#include "base/common.h"

enum { LANE_COUNT = 4 };

typedef float Lanes __attribute__((vector_size(16), may_alias));
typedef int32_t LaneMask __attribute__((vector_size(16)));

ALWAYS_INLINE Lanes lanes_load(const float *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

/* Zero in the lanes where `mask` is false. */
ALWAYS_INLINE Lanes lanes_where(LaneMask mask, Lanes lanes) {
    return (Lanes)(mask & (LaneMask)lanes);
}

ALWAYS_INLINE Lanes lanes_max(Lanes a, Lanes b) {
#ifdef __SSE__
    return __builtin_ia32_maxps(a, b);
#else
    return lanes_where(a > b, a) + lanes_where(a <= b, b);
#endif
}

ALWAYS_INLINE Lanes lanes_min(Lanes a, Lanes b) {
#ifdef __SSE__
    return __builtin_ia32_minps(a, b);
#else
    return lanes_where(a < b, a) + lanes_where(a >= b, b);
#endif
}

ALWAYS_INLINE bool lanes_any(LaneMask mask) {
    uint64_t halves[2];
    memcpy(halves, &mask, sizeof halves);
    return halves[0] | halves[1];
}

#endif
