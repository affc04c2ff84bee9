/* Samples for the opponent, wall and ron models, whose answers the player could not see. */
#ifndef APP_RIICHI_TRAIN_HIDDEN_SAMPLES_H
#define APP_RIICHI_TRAIN_HIDDEN_SAMPLES_H

#include "base/random.h"
#include "riichi/train/luck.h"
#include "riichi/train/sample.h"

/* Makes a few, drawn at random, from where `seat` is about to discard. */
void sample_hidden_tiles(const TesseraRiNetwork *network, const TesseraRiState *state, int seat,
                         Random *random, SampleSink sink);

/* Teaches the ron model what was discarded after a tenpai candidate, whether it was a wait or not. */
void sample_discards(const TesseraRiNetwork *network, const Situation *situation,
                     const Afterstate *after, const Luck *luck, Random *random, SampleSink sink);

#endif
