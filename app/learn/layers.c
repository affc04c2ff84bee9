#include "learn/layers.h"

#include <math.h>

void layers_randomise(LayerTable table, float *weights, Random *random) {
    for (const Layer *layer = table.layers; layer < table.layers + table.count; layer++)
        for (size_t i = layer->first; i < layer->first + layer->count; i++)
            weights[i] = layer->centre + layer->spread * (float)(2 * random_fraction(random) - 1);
}

void layers_quantise(LayerTable table, const float *weights, int16_t *quantised) {
    for (const Layer *layer = table.layers; layer < table.layers + table.count; layer++)
        for (size_t i = layer->first; i < layer->first + layer->count; i++)
            quantised[i] = (int16_t)lrintf(weights[i] * (float)(1 << layer->fraction_bits));
}

void layers_restore(LayerTable table, const int16_t *quantised, float *weights) {
    for (const Layer *layer = table.layers; layer < table.layers + table.count; layer++)
        for (size_t i = layer->first; i < layer->first + layer->count; i++)
            weights[i] = (float)quantised[i] / (float)(1 << layer->fraction_bits);
}
