/* The network's vectors of sixteen values, each in one or two of the processor's. */
#ifndef TSR_CONNEXION_ENGINE_LAYER_H
#define TSR_CONNEXION_ENGINE_LAYER_H

#include "base/lanes.h"
#include "connexion/engine/network.h"

enum { PARTS = LANES / SHORT_LANES };

typedef struct {
    Shorts parts[PARTS];
} Lanes;

ALWAYS_INLINE Lanes lanes_load(const int16_t *values) {
    Lanes lanes;
    for (int i = 0; i < PARTS; i++)
        lanes.parts[i] = shorts_load(values + i * SHORT_LANES);
    return lanes;
}

ALWAYS_INLINE void lanes_store(int16_t *values, Lanes lanes) {
    for (int i = 0; i < PARTS; i++)
        shorts_store(values + i * SHORT_LANES, lanes.parts[i]);
}

ALWAYS_INLINE Lanes lanes_add(Lanes a, Lanes b) {
    for (int i = 0; i < PARTS; i++)
        a.parts[i] = shorts_add_saturated(a.parts[i], b.parts[i]);
    return a;
}

ALWAYS_INLINE Lanes lanes_repeat(int16_t value) {
    Lanes lanes;
    for (int i = 0; i < PARTS; i++)
        lanes.parts[i] = (Shorts){0} + value;
    return lanes;
}

ALWAYS_INLINE Lanes lanes_max(Lanes a, Lanes b) {
    for (int i = 0; i < PARTS; i++)
        a.parts[i] = shorts_max(a.parts[i], b.parts[i]);
    return a;
}

/* Clamps to between 0 and `limit`. */
ALWAYS_INLINE Lanes lanes_rectify(Lanes a, int16_t limit) {
    for (int i = 0; i < PARTS; i++) {
        a.parts[i] = shorts_max(a.parts[i], (Shorts){0});
        if (limit < INT16_MAX) a.parts[i] = shorts_min(a.parts[i], (Shorts){0} + limit);
    }
    return a;
}

ALWAYS_INLINE Lanes lanes_scale(Lanes a, Lanes b) {
    for (int i = 0; i < PARTS; i++)
        a.parts[i] = shorts_scale(a.parts[i], b.parts[i]);
    return a;
}

/* Drops some fraction bits, rounding to the nearest. */
ALWAYS_INLINE Lanes lanes_shrink(Lanes a, int bits) {
    return lanes_scale(a, lanes_repeat((int16_t)(1 << (15 - bits))));
}

ALWAYS_INLINE float points_of(Sums sums, int fraction_bits, int points_per_unit) {
    return (float)sums_total(sums) * ((float)points_per_unit / (float)(1 << fraction_bits));
}

ALWAYS_INLINE Sums lanes_add_products(Sums sums, Lanes a, Lanes b) {
    for (int i = 0; i < PARTS; i++)
        sums = sums_add_products(sums, a.parts[i], b.parts[i]);
    return sums;
}

/* For two planes: two of the head's vectors from `offset` on, before the bias, saturated. Eight
 * sums at a time are as many as stay in registers. */
ALWAYS_INLINE void head_products(const TesseraCxNetwork *network, int16_t (*inputs)[PLANE_WIDTH],
                                 int offset, Lanes (*out)[2]) {
    for (int block = 0; block < PARTS; block++, offset += 4 * INT_LANES) {
        Sums sums[2][4];
        for (int i = 0; i < 4; i++)
            sums[0][i] = sums[1][i] = (Sums){0};
#pragma GCC unroll 2
        for (int pair = 0; pair < PLANE_WIDTH / 2; pair++) {
            Shorts one = shorts_repeat_pair(inputs[0] + 2 * pair);
            Shorts other = shorts_repeat_pair(inputs[1] + 2 * pair);
            for (int i = 0; i < 4; i++) {
                Shorts weights = shorts_load(network->head_pairs[pair][offset + i * INT_LANES]);
                sums[0][i] = sums_add_products(sums[0][i], one, weights);
                sums[1][i] = sums_add_products(sums[1][i], other, weights);
            }
        }
        for (int plane = 0; plane < 2; plane++)
            for (int half = 0, part = 2 * block; half < 2; half++, part++)
                out[plane][part / PARTS].parts[part % PARTS] =
                    shorts_of_ints(sums_by_pairs(sums[plane][2 * half]) >> HEAD_SHIFT,
                                   sums_by_pairs(sums[plane][2 * half + 1]) >> HEAD_SHIFT);
    }
}

/* Two of the heads' vectors, from `offset` on, for every plane. */
static inline void run_head(const TesseraCxNetwork *network, int16_t (*inputs)[PLANE_WIDTH],
                            int offset, const int16_t *bias, Lanes out[PLANES][2]) {
    for (int plane = 0; plane < PLANES; plane += 2)
        head_products(network, inputs + plane, offset, out + plane);
    for (int plane = 0; plane < PLANES; plane++)
        for (int half = 0; half < 2; half++)
            out[plane][half] = lanes_add(out[plane][half], lanes_load(bias + half * LANES));
}

/* A rectified layer of one or two vectors. */
ALWAYS_INLINE void dense_layer(const void *pairs, const int16_t *inputs, int count,
                               const int16_t *bias, int vectors, int shift, Lanes *out) {
    const int16_t *weights = pairs;
    Sums sums[2 * LANES / INT_LANES] = {0};
#pragma GCC unroll 4
    for (int pair = 0; pair < count / 2; pair++) {
        Shorts both = shorts_repeat_pair(inputs + 2 * pair);
        for (int i = 0; i < vectors * LANES / INT_LANES; i++, weights += SHORT_LANES)
            sums[i] = sums_add_products(sums[i], both, shorts_load(weights));
    }
    for (int vector = 0; vector < vectors; vector++) {
        Lanes products;
        for (int i = 0, first = 2 * PARTS * vector; i < PARTS; i++, first += 2)
            products.parts[i] = shorts_of_ints(sums_by_pairs(sums[first]) >> shift,
                                               sums_by_pairs(sums[first + 1]) >> shift);
        out[vector] =
            lanes_rectify(lanes_add(products, lanes_load(bias + vector * LANES)), INT16_MAX);
    }
}

#endif
