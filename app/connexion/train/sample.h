/* One position of self-play, with what the network should learn to say about it. */
#ifndef APP_CONNEXION_TRAIN_SAMPLE_H
#define APP_CONNEXION_TRAIN_SAMPLE_H

#include "connexion/engine/evaluate.h"

enum { RATED_MOVES = 14 };

typedef struct {
    View view;
    uint8_t hands[2][TESSERA_CX_HAND_SIZE]; /* the newest tile first */
    uint8_t move_count;
    Evaluation target;
    float searched_lead;
    float given_up; /* by playing another move than the best */
    float result;   /* for the mover: 0, 0.5 or 1 */
    TesseraCxMove moves[RATED_MOVES];
    float move_leads[RATED_MOVES];
} Sample;

#endif
