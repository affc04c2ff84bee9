#include "connexion/train/model.h"

#include <string.h>

#define SPAN(field) LAYER_SPAN(Model, field)

static const Layer layers[] = {
    {SPAN(plane), PLANE_BITS, 4, 0.002F, 0.05F, 0.02F},
    {SPAN(head), WEIGHT_BITS, 4, 0, 0.2F, 0.02F},
    {SPAN(head_bias), HEAD_BITS, 4, 0.3F, 0.1F, 0},
    {SPAN(message), HEAD_BITS, 3.9F, 0, 0.1F, 0.02F},
    {SPAN(extend), HEAD_BITS, 3.9F, 0, 0.02F, 0.02F},
    {SPAN(cell_bias), CELL_BITS, 8, 0.05F, 0.05F, 0.02F},
    {SPAN(growth_out), WEIGHT_BITS, 4, 0.1F, 0.4F, 0},
    {SPAN(cell_value_out), WEIGHT_BITS, 4, 0, 0.1F, 0},
    {SPAN(cell_move_out), WEIGHT_BITS, 4, 0, 0.3F, 0},
    {SPAN(win_slope), HEAD_BITS, 7.9F, 2, 0, 0},
    {SPAN(offer_head), WEIGHT_BITS, 4, 0, 0.1F, 0.02F},
    {SPAN(offer_bias), HEAD_BITS, 4, 0.3F, 0.1F, 0},
    {SPAN(offer), HEAD_BITS, 3.9F, 0.2F, 0.05F, 0.02F},
    {SPAN(offer_room), HEAD_BITS, 3.9F, 0.3F, 0.1F, 0},
    {SPAN(mix), WEIGHT_BITS, 4, 0, 0.2F, 0.02F},
    {SPAN(mix_bias), MIXED_BITS, 8, 0.1F, 0, 0.02F},
    {SPAN(echo), ECHO_BITS, 1.9F, 0.1F, 0.02F, 0.02F},
    {SPAN(revision), WEIGHT_BITS, 4, 0, 0.15F, 0.02F},
    {SPAN(revision_bias), CELL_BITS, 8, 0.3F, 0.1F, 0},
    {SPAN(verdict), WEIGHT_BITS, 4, 0, 0.1F, 0.02F},
    {SPAN(verdict_bias), CELL_BITS, 8, 0.2F, 0, 0},
    /* These start at zero, so that a new hand stage leaves the rest as it was. */
    {SPAN(mixed_value_out), WEIGHT_BITS, 4, 0, 0, 0},
    {SPAN(mixed_move_out), WEIGHT_BITS, 4, 0, 0, 0},
    {SPAN(revision_out), WEIGHT_BITS, 4, 0, 0, 0},
    {SPAN(verdict_out), WEIGHT_BITS, 4, 0, 0, 0},
};

static const LayerTable layer_table = {layers, COUNT_OF(layers)};

void learner_start(Learner *learner, Random *random) {
    memset(learner, 0, sizeof *learner);
    layers_randomise(layer_table, (float *)&learner->model, random);
}

void learner_wake_hands(Learner *learner, uint64_t seed) {
    float *weights = (float *)&learner->model;
    for (size_t i = WEIGHTS_BEFORE_HANDS; i < MODEL_SIZE; i++)
        if (weights[i] != 0) return;
    LayerTable hands = layer_table;
    for (; hands.layers->first < WEIGHTS_BEFORE_HANDS; hands.count--)
        hands.layers++;
    Random random = random_start(seed, UINT64_MAX);
    layers_randomise(hands, weights, &random);
}

void learner_start_from(Learner *learner, const TesseraCxNetwork *network, uint64_t seed) {
    memset(learner, 0, sizeof *learner);
    layers_restore(layer_table, (const int16_t *)&network->weights, (float *)&learner->model);
    learner_wake_hands(learner, seed);
}

Adam learner_adam(Learner *learner) {
    return (Adam){layer_table, (float *)&learner->model, (float *)&learner->mean_gradient,
                  (float *)&learner->mean_square, &learner->steps};
}

void model_quantise(const Model *model, TesseraCxNetwork *network) {
    layers_quantise(layer_table, (const float *)model, (int16_t *)&network->weights);
    tsr_network_prepare(network);
}
