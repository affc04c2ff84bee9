#include "riichi/train/learner.h"

static const CheckpointFormat checkpoint_format = {"TSRRICKP", 1, 3, RIICHI_WEIGHTS, 0};

Adam riichi_learner_adam(RiichiLearner *learner) {
    static const float spreads[NET_LAYERS] = {0.1F, 0.17F, 0.03F};
    const NetShape *nets[] = {&tsr_ri_reader_shape, &tsr_ri_judge_shape};
    for (int i = 0; i < 2 * NET_LAYERS; i++) {
        LayerShape shape = nets[i / NET_LAYERS]->layers[i % NET_LAYERS];
        learner->layers[i] = (Layer){.first = (size_t)shape.start,
                                     .count = (size_t)shape.rows * (size_t)shape.width,
                                     .fraction_bits = ROW_WEIGHT_BITS,
                                     .limit = 7.9F,
                                     .spread = spreads[i % NET_LAYERS],
                                     .decay = 0.03F};
    }
    return (Adam){{learner->layers, COUNT_OF(learner->layers)},
                  learner->weights,
                  learner->mean_gradient,
                  learner->mean_square,
                  &learner->steps};
}

void riichi_learner_start(RiichiLearner *learner) {
    Random random = random_start(learner->seed, UINT64_MAX);
    layers_randomise(riichi_learner_adam(learner).table, learner->weights, &random);
}

void riichi_checkpoint_write(RiichiLearner *learner, uint8_t file[RIICHI_CHECKPOINT_SIZE]) {
    const uint64_t counts[] = {learner->games, learner->seed, learner->games_done};
    checkpoint_pack(&checkpoint_format, counts, riichi_learner_adam(learner), file);
}

TesseraStatus riichi_checkpoint_parse(const uint8_t *file, size_t length, RiichiLearner *learner,
                                      TesseraError *error) {
    uint64_t counts[3];
    TRY(checkpoint_unpack(&checkpoint_format, file, length, counts, riichi_learner_adam(learner),
                          error));
    learner->games = counts[0];
    learner->seed = counts[1];
    learner->games_done = counts[2];
    if (!learner->games || learner->games > MOST_RIICHI_GAMES ||
        learner->games_done > learner->games)
        return FAIL_IMPOSSIBLE(error);
    return TESSERA_OK;
}
