/* Vectors of sixteen 16-bit lanes and of eight 32-bit sums, in plain C. Every input has a defined
 * result, the same as in lanes_avx2.h, so no network can make the two paths differ. */
#ifndef TSR_CONNEXION_ENGINE_LANES_H
#define TSR_CONNEXION_ENGINE_LANES_H

#include <string.h>

#include "base/common.h"

typedef struct {
    int16_t at[16];
} Lanes;

typedef struct {
    uint32_t at[8]; /* unsigned, so that they wrap */
} Sums;

ALWAYS_INLINE int16_t saturate(int32_t value) {
    return (int16_t)max_int(INT16_MIN, min_int(value, INT16_MAX));
}

ALWAYS_INLINE Lanes lanes_load(const int16_t *values) {
    Lanes lanes;
    memcpy(lanes.at, values, sizeof lanes.at);
    return lanes;
}

ALWAYS_INLINE void lanes_store(int16_t *values, Lanes lanes) {
    memcpy(values, lanes.at, sizeof lanes.at);
}

ALWAYS_INLINE Lanes lanes_repeat_pair(const int16_t *pair) {
    Lanes lanes;
    for (int i = 0; i < 16; i++)
        lanes.at[i] = pair[i % 2];
    return lanes;
}

/* Saturates. */
ALWAYS_INLINE Lanes lanes_add(Lanes a, Lanes b) {
    for (int i = 0; i < 16; i++)
        a.at[i] = saturate(a.at[i] + b.at[i]);
    return a;
}

/* Clamps to between 0 and `limit`. */
ALWAYS_INLINE Lanes lanes_rectify(Lanes a, int16_t limit) {
    for (int i = 0; i < 16; i++)
        a.at[i] = (int16_t)max_int(0, min_int(a.at[i], limit));
    return a;
}

/* a * b / 2^15, rounded. */
ALWAYS_INLINE Lanes lanes_scale(Lanes a, Lanes b) {
    for (int i = 0; i < 16; i++)
        a.at[i] = (int16_t)((a.at[i] * b.at[i] + (1 << 14)) >> 15);
    return a;
}

ALWAYS_INLINE Sums sums_zero(void) {
    return (Sums){0};
}

/* Each sum gains the products of two neighbouring lanes. */
ALWAYS_INLINE Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    for (int i = 0; i < 8; i++)
        sums.at[i] +=
            (uint32_t)(a.at[2 * i] * b.at[2 * i]) + (uint32_t)(a.at[2 * i + 1] * b.at[2 * i + 1]);
    return sums;
}

ALWAYS_INLINE int32_t sums_total(Sums sums) {
    uint32_t total = 0;
    for (int i = 0; i < 8; i++)
        total += sums.at[i];
    return (int32_t)total;
}

/* Shifts right, and saturates. */
ALWAYS_INLINE Lanes sums_narrow(Sums low, Sums high, int shift) {
    Lanes lanes;
    for (int i = 0; i < 8; i++) {
        lanes.at[i] = saturate((int32_t)low.at[i] >> shift);
        lanes.at[8 + i] = saturate((int32_t)high.at[i] >> shift);
    }
    return lanes;
}

#endif
