#ifndef TSR_BASE_EXPONENTIAL_H
#define TSR_BASE_EXPONENTIAL_H

#include <stdint.h>
#include <string.h>

/* e^x to about four digits, for x within ±60. Unlike expf it rounds alike on every machine, so a
 * seeded search can be repeated anywhere. */
static inline float exponential(float x) {
    float power = (x > -60 ? (x < 60 ? x : 60) : -60) * 1.44269504F + 127;
    uint32_t exponent = (uint32_t)power;
    float fraction = power - (float)exponent, whole;
    exponent <<= 23;
    memcpy(&whole, &exponent, sizeof whole);
    return whole * (1 + fraction * (0.6951786F + fraction * (0.2261290F + fraction * 0.0786924F)));
}

/* The same for ln x, with x taken as at least 1e-20. */
static inline float logarithm(float x) {
    uint32_t bits;
    x = x > 1e-20F ? x : 1e-20F;
    memcpy(&bits, &x, sizeof bits);
    float twos = (float)((int)(bits >> 23) - 127), rest;
    bits = (bits & 0x7FFFFF) | 127 << 23;
    memcpy(&rest, &bits, sizeof rest);
    float t = (rest - 1) / (rest + 1), square = t * t;
    return 0.69314718F * twos + t * (2 + square * (0.6642F + square * 0.4550F));
}

static inline float logistic(float x) {
    return 1 / (1 + exponential(-x));
}

#endif
