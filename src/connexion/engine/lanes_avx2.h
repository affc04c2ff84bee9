/* lanes_portable.h in AVX2. That file says what each operation does. */
#ifndef TSR_CONNEXION_ENGINE_LANES_H
#define TSR_CONNEXION_ENGINE_LANES_H

#include <immintrin.h>
#include <string.h>

#include "connexion/engine/network.h"

typedef __m256i Lanes;
typedef __m256i Sums;

ALWAYS_INLINE Lanes lanes_load(const int16_t *values) {
    return _mm256_loadu_si256((const __m256i *)values);
}

ALWAYS_INLINE void lanes_store(int16_t *values, Lanes lanes) {
    _mm256_storeu_si256((__m256i *)values, lanes);
}

ALWAYS_INLINE Lanes lanes_repeat_pair(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof both);
    return _mm256_set1_epi32(both);
}

ALWAYS_INLINE Lanes lanes_add(Lanes a, Lanes b) {
    return _mm256_adds_epi16(a, b);
}

ALWAYS_INLINE Lanes lanes_rectify(Lanes a, int16_t limit) {
    return _mm256_min_epi16(_mm256_max_epi16(a, _mm256_setzero_si256()), _mm256_set1_epi16(limit));
}

ALWAYS_INLINE Lanes lanes_scale(Lanes a, Lanes b) {
    return _mm256_mulhrs_epi16(a, b);
}

ALWAYS_INLINE Sums sums_zero(void) {
    return _mm256_setzero_si256();
}

ALWAYS_INLINE Sums sums_add_products(Sums sums, Lanes a, Lanes b) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
}

ALWAYS_INLINE int32_t sums_total(Sums sums) {
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32)));
}

ALWAYS_INLINE Lanes sums_narrow(Sums low, Sums high, int shift) {
    Lanes packed =
        _mm256_packs_epi32(_mm256_srai_epi32(low, shift), _mm256_srai_epi32(high, shift));
    return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

ALWAYS_INLINE void head_products(const TesseraCxNetwork *network, int16_t (*inputs)[PLANE_WIDTH],
                                 int offset, Lanes (*out)[2]) {
    Sums sums[2][4];
    for (int i = 0; i < 4; i++)
        sums[0][i] = sums[1][i] = sums_zero();
#pragma GCC unroll 2
    for (int pair = 0; pair < PLANE_WIDTH / 2; pair++) {
        Lanes one = lanes_repeat_pair(inputs[0] + 2 * pair);
        Lanes other = lanes_repeat_pair(inputs[1] + 2 * pair);
        for (int i = 0; i < 4; i++) {
            Lanes weights = lanes_load(network->head_pairs[pair][offset + i * LANES / 2]);
            sums[0][i] = sums_add_products(sums[0][i], one, weights);
            sums[1][i] = sums_add_products(sums[1][i], other, weights);
        }
    }
    for (int plane = 0; plane < 2; plane++)
        for (int half = 0; half < 2; half++)
            out[plane][half] =
                sums_narrow(sums[plane][2 * half], sums[plane][2 * half + 1], HEAD_SHIFT);
}

#endif
