#include "connexion/engine/network.h"

#include <string.h>

#include "base/exponential.h"
#include "base/memory.h"

static const SealedFormat network_format = {"TSRCXNET", "network", 2, sizeof(Weights),
                                            2 * WEIGHTS_BEFORE_HANDS};

static void pair_inputs(const void *by_output, int inputs, int outputs, void *pairs) {
    const int16_t *from = by_output;
    int16_t *to = pairs;
    for (int output = 0; output < outputs; output++)
        for (int input = 0; input < inputs; input++)
            to[(input / 2 * outputs + output) * 2 + input % 2] = from[output * inputs + input];
}

void tsr_network_prepare(TesseraCxNetwork *network) {
    const Weights *weights = &network->weights;
    for (int input = 0; input < PLANE_WIDTH; input++)
        for (int output = 0; output < HEAD_WIDTH + OFFER_WIDTH; output++)
            network->head_pairs[input / 2][output][input % 2] =
                output < HEAD_WIDTH ? weights->head[input][output]
                                    : weights->offer_head[input][output - HEAD_WIDTH];
    pair_inputs(weights->mix, MIX_INPUTS, LANES, network->mix_pairs);
    pair_inputs(weights->revision, REVISION_INPUTS, LATE_WIDTH, network->revision_pairs);
    pair_inputs(weights->verdict, SUMMARY_INPUTS, LATE_WIDTH, network->verdict_pairs);
}

void tsr_network_write(const Weights *weights, uint8_t file[NETWORK_FILE_SIZE]) {
    const uint16_t *values = (const uint16_t *)weights;
    for (size_t i = 0; i < sizeof *weights / 2; i++)
        store_little_endian(file + SEAL_SIZE + 2 * i, 2, values[i]);
    tsr_seal(&network_format, file);
}

TesseraStatus tessera_cx_network_load(const void *bytes, size_t length, TesseraCxNetwork **network,
                                      TesseraError *error) {
    const uint8_t *file = bytes;
    *network = NULL;
    TRY(tsr_check_seal(&network_format, file, length, error));
    TesseraCxNetwork *loaded = allocate_aligned(sizeof *loaded);
    if (!loaded) return FAIL_MEMORY(error);
    /* A hand stage of zeros adds nothing. */
    uint16_t *values = memset(&loaded->weights, 0, sizeof loaded->weights);
    for (size_t i = 0; i < (length - SEAL_SIZE) / 2; i++)
        values[i] = (uint16_t)load_little_endian(file + SEAL_SIZE + 2 * i, 2);
    tsr_network_prepare(loaded);
    *network = loaded;
    return TESSERA_OK;
}

void tessera_cx_network_free(TesseraCxNetwork *network) {
    free_aligned(network);
}

float tsr_win_chance(const TesseraCxNetwork *network, int ply, float lead) {
    float slope = (float)network->weights.win_slope[ply] / (1 << HEAD_BITS);
    return logistic(slope * lead / PLANE_POINTS_PER_UNIT);
}
