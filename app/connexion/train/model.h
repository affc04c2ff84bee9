/* The network in floats, as the trainer changes it. */
#ifndef APP_CONNEXION_TRAIN_MODEL_H
#define APP_CONNEXION_TRAIN_MODEL_H

#include "connexion/engine/network.h"
#include "learn/adam.h"

typedef struct {
    NETWORK_LAYERS(float);
} Model;

enum { MODEL_SIZE = sizeof(Model) / sizeof(float) };

/* A model with the state of its optimiser, Adam. */
typedef struct {
    Model model, mean_gradient, mean_square;
    uint64_t steps;
} Learner;

void learner_start(Learner *learner, Random *random);
void learner_start_from(Learner *learner, const TesseraCxNetwork *network, uint64_t seed);
/* A hand stage of zeros, as version 1 files leave it, could never learn. This draws it afresh. */
void learner_wake_hands(Learner *learner, uint64_t seed);
Adam learner_adam(Learner *learner);

void model_quantise(const Model *model, TesseraCxNetwork *network);

#endif
