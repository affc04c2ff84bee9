/* Vectors of sixteen 16-bit lanes in plain C, in forms that compilers vectorise. Every input has a
 * defined result, the same as in lanes_avx2.h, so no network can make the two paths differ. */
#ifndef TSR_CONNEXION_ENGINE_LANES_H
#define TSR_CONNEXION_ENGINE_LANES_H

#include <string.h>

#include "connexion/engine/network.h"

typedef struct {
    int16_t at[LANES];
} Lanes;

/* Products being added up. Unsigned, so that it wraps. */
typedef uint32_t Sums;

/* gcc finds the vector instructions in a loop that it has not unrolled. */
#define KEPT_ROLLED _Pragma("GCC unroll 1")

ALWAYS_INLINE int16_t smaller_lane(int16_t a, int16_t b) {
    return a < b ? a : b;
}

ALWAYS_INLINE int16_t larger_lane(int16_t a, int16_t b) {
    return a > b ? a : b;
}

ALWAYS_INLINE Lanes lanes_load(const int16_t *values) {
    Lanes lanes;
    memcpy(lanes.at, values, sizeof lanes.at);
    return lanes;
}

ALWAYS_INLINE void lanes_store(int16_t *values, Lanes lanes) {
    memcpy(values, lanes.at, sizeof lanes.at);
}

/* Saturates. */
ALWAYS_INLINE Lanes lanes_add(Lanes a, Lanes b) {
    KEPT_ROLLED for (int i = 0; i < LANES; i++) {
        int16_t room_above = (int16_t)(INT16_MAX - larger_lane(a.at[i], 0));
        int16_t room_below = (int16_t)(INT16_MIN - smaller_lane(a.at[i], 0));
        a.at[i] = (int16_t)(a.at[i] + larger_lane(room_below, smaller_lane(b.at[i], room_above)));
    }
    return a;
}

/* Clamps to between 0 and `limit`. */
ALWAYS_INLINE Lanes lanes_rectify(Lanes a, int16_t limit) {
    KEPT_ROLLED for (int i = 0; i < LANES; i++) {
        a.at[i] = larger_lane(0, smaller_lane(a.at[i], limit));
    }
    return a;
}

/* a * b / 2^15, rounded. */
ALWAYS_INLINE Lanes lanes_scale(Lanes a, Lanes b) {
    KEPT_ROLLED for (int i = 0; i < LANES; i++) {
        a.at[i] = (int16_t)((a.at[i] * b.at[i] + (1 << 14)) >> 15);
    }
    return a;
}

ALWAYS_INLINE Sums sums_zero(void) {
    return 0;
}

ALWAYS_INLINE Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    KEPT_ROLLED for (int i = 0; i < LANES; i++) {
        sums += (uint32_t)(a.at[i] * b.at[i]);
    }
    return sums;
}

ALWAYS_INLINE int32_t sums_total(Sums sums) {
    return (int32_t)sums;
}

/* For two planes: two of the head's vectors from `offset` on, before the bias, saturated. */
ALWAYS_INLINE void head_products(const TesseraCxNetwork *network, int16_t (*inputs)[PLANE_WIDTH],
                                 int offset, Lanes (*out)[2]) {
    for (int unit = 0; unit < 2 * LANES; unit++) {
        const int16_t *weights = network->head_columns[offset + unit];
        Sums sums[2] = {0};
        for (int i = 0; i < PLANE_WIDTH; i++) {
            sums[0] += (uint32_t)(inputs[0][i] * weights[i]);
            sums[1] += (uint32_t)(inputs[1][i] * weights[i]);
        }
        for (int plane = 0; plane < 2; plane++)
            out[plane][unit / LANES].at[unit % LANES] = (int16_t)max_int(
                INT16_MIN, min_int(sums_total(sums[plane]) >> HEAD_SHIFT, INT16_MAX));
    }
}

#endif
