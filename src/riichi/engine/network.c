#include "riichi/engine/network.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "base/exponential.h"

#define NET_SHAPE(start, rows, first, second, last)                                                \
    {                                                                                              \
        {                                                                                          \
            {start, rows, first}, {(start) + (rows) * (first), (first) + 1, second}, {             \
                (start) + (rows) * (first) + ((first) + 1) * (second), (second) + 1, last          \
            }                                                                                      \
        }                                                                                          \
    }

const NetShape tsr_ri_reader_shape =
    NET_SHAPE(0, sizeof(ReaderRows), READER_FIRST, READER_SECOND, READER_LAST);
const NetShape tsr_ri_judge_shape =
    NET_SHAPE(READER_SIZE, sizeof(JudgeRows), JUDGE_FIRST, JUDGE_SECOND, JUDGE_LAST);

static const SealedFormat network_format = {"TSRRINET", "riichi network", 1, 2 * RIICHI_WEIGHTS, 0};

static void write_layer(const float *weights, LayerShape layer, uint8_t *payload) {
    int half = layer.width / 2;
    for (int row = layer.start; row < layer.start + layer.rows * layer.width; row += layer.width)
        for (int i = 0; i < layer.width; i++) {
            long weight = lrintf(weights[row + i / 2 + i % 2 * half] * (1 << ROW_WEIGHT_BITS));
            store_little_endian(payload + 2 * (row + i), 2, (uint64_t)weight);
        }
}

void tsr_ri_network_write(const float weights[RIICHI_WEIGHTS], TesseraRiNetwork *network) {
    for (int i = 0; i < NET_LAYERS; i++) {
        write_layer(weights, tsr_ri_reader_shape.layers[i], network->file + SEAL_SIZE);
        write_layer(weights, tsr_ri_judge_shape.layers[i], network->file + SEAL_SIZE);
    }
    tsr_seal(&network_format, network->file);
}

TesseraStatus tessera_ri_network_create(const void *bytes, size_t length,
                                        TesseraRiNetwork **network, TesseraError *error) {
    TRY(tsr_check_seal(&network_format, bytes, length, error));
    *network = malloc(sizeof **network);
    if (!*network) return FAIL_MEMORY(error);
    memcpy((*network)->file, bytes, length);
    return TESSERA_OK;
}

void tessera_ri_network_free(TesseraRiNetwork *network) {
    free(network);
}

static const int32_t no_sums[WIDEST_LAYER];

static void run_layer(const Evaluator *evaluator, int index, const Input *inputs, int count,
                      const int32_t *start, int32_t *sums) {
    LayerShape layer = evaluator->shape->layers[index];
    evaluator->add_rows(evaluator->weights + 2 * layer.start, layer.width, inputs, count, start,
                        sums);
}

void tsr_ri_evaluator_start(Evaluator *evaluator, const TesseraRiNetwork *network, TesseraPath path,
                            const NetShape *shape, const Inputs *shared) {
    evaluator->shape = shape;
    evaluator->weights = network->file + SEAL_SIZE;
    evaluator->add_rows = tsr_ri_add_rows_portable;
#ifdef TSR_HAVE_AVX2
    if (tsr_use_avx2(path)) evaluator->add_rows = tsr_ri_add_rows_avx2;
#else
    (void)path;
#endif
    run_layer(evaluator, 0, shared->items, shared->count, no_sums, evaluator->shared);
}

/* Lists the units above zero, and then the bias. */
static int activate(const int32_t *sums, int width, Input *active) {
    int count = 0;
    for (int unit = 0; unit < width; unit++) {
        int value = min_int(sums[unit] >> ROW_WEIGHT_BITS, INT16_MAX);
        active[count] = (Input){unit, value};
        count += value > 0;
    }
    active[count] = (Input){width, 1 << INPUT_BITS};
    return count + 1;
}

void tsr_ri_evaluate(const Evaluator *evaluator, const Inputs *inputs, int count, float *outputs) {
    int32_t sums[WIDEST_LAYER];
    Input active[WIDEST_LAYER + 1];
    run_layer(evaluator, 0, inputs->items, inputs->count, evaluator->shared, sums);
    for (int layer = 1; layer < NET_LAYERS; layer++) {
        int units = activate(sums, evaluator->shape->layers[layer - 1].width, active);
        run_layer(evaluator, layer, active, units, no_sums, sums);
    }
    for (int i = 0; i < count; i++)
        outputs[i] = (float)sums[i] * (1.0F / (1 << (INPUT_BITS + ROW_WEIGHT_BITS)));
}

void tsr_ri_softmax(float *logits, int count) {
    float most = logits[0], total = 0;
    for (int i = 1; i < count; i++)
        most = logits[i] > most ? logits[i] : most;
    for (int i = 0; i < count; i++)
        total += logits[i] = exponential(logits[i] - most);
    for (int i = 0; i < count; i++)
        logits[i] *= 1 / total;
}
