/* What a candidate leads to on the wall that the hand really had, up to the player's next draw, and
 * from there in the mean over the draws that could have come. The others do as they really did
 * wherever they face the same choice, and think afresh elsewhere. */
#ifndef APP_RIICHI_TRAIN_ROLLOUT_H
#define APP_RIICHI_TRAIN_ROLLOUT_H

#include "riichi/engine/decide/lookahead.h"
#include "riichi/train/luck.h"
#include "riichi/train/players.h"

/* Four answers to each tile, with room for the calls and kans, and for one decision's rollouts. */
enum { MOST_HAND_CHOICES = 512 };

typedef struct {
    int seat, wall;
    unsigned stances; /* each player's riichi and number of melds */
    uint64_t held;
    TesseraRiAction last, chosen;
} Choice;

/* Every choice of one hand. */
typedef struct {
    int count;
    Choice choices[MOST_HAND_CHOICES];
} History;

void history_add(History *history, const TesseraRiTable *table, TesseraRiAction chosen);

/* What the rollouts of one decision share. */
typedef struct {
    TesseraRiTable table; /* as it was then */
    Situation situation;  /* of that table */
    int choice;           /* the decision's place in the history */
    int real_discard;     /* its type, or TESSERA_MJ_NONE */
    Draws draws;
} Fork;

/* A candidate, with all that its rollout and its sample need. */
typedef struct {
    Candidate candidate;
    TesseraRiAction action;
    Inputs inputs;
    float gains[PROSPECT_FIGURES];
    Expected expected;
} Question;

/* A call changes every later draw, and that luck would swamp the gap between two discards. So
 * `found` is where nobody calls the discard, and `feeding` is what it changes if somebody does. For
 * the same reason the player lets each tile go by, and is credited with what a call seems to gain. */
typedef struct {
    Estimate found;
    float feeding;
    Luck luck;
    Estimate lucky; /* its worth, which has been taken out of `found` */
} Rollout;

/* Plays the action, and then the discard if it leads to one. False if that deals in. */
bool roll_out(Players *players, History *history, const Fork *fork, const Question *question,
              Rollout *rollout);

/* Whether the seat that decides has declared riichi or called, and must now discard as it meant. */
static inline bool owes_discard(const TesseraRiState *state) {
    return state->phase == TESSERA_RI_TO_DISCARD &&
           (state->riichi_pending || kind_is_call(state->last.kind));
}

static inline TesseraRiAction owed_discard(int seat, int tile) {
    return (TesseraRiAction){
        .kind = TESSERA_RI_DISCARD, .actor = seat, .tile = tile, .tsumogiri = true};
}

/* For `seat`, of a win or a draw that it had no hand in. `next` is the state once that is paid. */
Estimate ending_estimate(const Players *players, const TesseraRiEvent *ending,
                         const TesseraRiState *next, int seat);

#endif
