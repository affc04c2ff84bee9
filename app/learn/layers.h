/* A model as one flat array of floats, and a table that says how each stretch of it is treated. */
#ifndef APP_LEARN_LAYERS_H
#define APP_LEARN_LAYERS_H

#include "base/random.h"

typedef struct {
    size_t first, count;
    int fraction_bits;    /* of its 16-bit form */
    float limit;          /* on each weight's size, so that it and its sums fit that form */
    float centre, spread; /* of the random start */
    float decay;          /* holds rare features near zero */
} Layer;

/* A Layer's `first` and `count`, for a field of a struct that holds only floats. */
#define LAYER_SPAN(Type, field)                                                                    \
    offsetof(Type, field) / sizeof(float), sizeof(((Type *)0)->field) / (sizeof(float))

typedef struct {
    const Layer *layers;
    size_t count;
} LayerTable;

void layers_randomise(LayerTable table, float *weights, Random *random);
/* Rounds each weight into the same place of `quantised`. */
void layers_quantise(LayerTable table, const float *weights, int16_t *quantised);
void layers_restore(LayerTable table, const int16_t *quantised, float *weights);

#endif
