/* SplitMix64. Seeds are part of the interface, so the sequence must never change. */
#ifndef TSR_BASE_RANDOM_H
#define TSR_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* Different streams of one seed are independent. */
static inline Random random_start(uint64_t seed, uint64_t stream) {
    return (Random){mix_bits(mix_bits(seed + 0x9E3779B97F4A7C15U) + stream)};
}

static inline uint64_t random_next(Random *random) {
    return mix_bits(random->state += 0x9E3779B97F4A7C15U);
}

/* From 0 to limit - 1. */
static inline uint32_t random_below(Random *random, uint32_t limit) {
    return (uint32_t)((random_next(random) >> 32) * limit >> 32);
}

/* At least 0 and below 1. */
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

static inline void random_shuffle(Random *random, uint8_t *items, size_t count) {
    for (size_t left = count; left > 1; left--) {
        uint32_t pick = random_below(random, (uint32_t)left);
        uint8_t item = items[pick];
        items[pick] = items[left - 1];
        items[left - 1] = item;
    }
}

#endif
