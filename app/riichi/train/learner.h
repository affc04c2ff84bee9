/* What a run of training has learned, and its checkpoint. */
#ifndef APP_RIICHI_TRAIN_LEARNER_H
#define APP_RIICHI_TRAIN_LEARNER_H

#include "learn/checkpoint.h"
#include "riichi/engine/network.h"

enum {
    MOST_RIICHI_GAMES = 1000000000,
    RIICHI_CHECKPOINT_SIZE = CHECKPOINT_SIZE(3, RIICHI_WEIGHTS),
};

typedef struct {
    _Alignas(64) float weights[RIICHI_WEIGHTS];
    float mean_gradient[RIICHI_WEIGHTS], mean_square[RIICHI_WEIGHTS];
    Layer layers[2 * NET_LAYERS]; /* what riichi_learner_adam points to */
    uint64_t games, seed, games_done, steps;
} RiichiLearner;

/* Draws the first weights from `learner->seed`, in a learner that is otherwise zero. */
void riichi_learner_start(RiichiLearner *learner);
Adam riichi_learner_adam(RiichiLearner *learner);

void riichi_checkpoint_write(RiichiLearner *learner, uint8_t file[RIICHI_CHECKPOINT_SIZE]);
TesseraStatus riichi_checkpoint_parse(const uint8_t *file, size_t length, RiichiLearner *learner,
                                      TesseraError *error);

#endif
