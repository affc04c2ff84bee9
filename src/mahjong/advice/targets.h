/* The winning hands within a few draws of the player's, and how each stands to a hand in play. */
#ifndef TSR_MAHJONG_ADVICE_TARGETS_H
#define TSR_MAHJONG_ADVICE_TARGETS_H

#include "mahjong/advice/budget.h"
#include "mahjong/advice/question.h"

/* The concealed tiles of a winning hand: three bits for each rank of each suit. */
typedef struct {
    uint32_t suits[HONOUR_SUIT + 1];
} Target;

static inline int target_count(const Target *target, int type) {
    return (int)(target->suits[type_suit(type)] >> 3 * type_rank(type) & 7);
}

/* A tile in play keeps one of 14 places until it is discarded; the first hand fills them in order
 * of type. One word holds the types that a target still needs and, above them, the places whose
 * tiles it uses, so that one OR gathers both over many targets. Of several copies of a type, a
 * target uses those that came first. */
typedef uint64_t Fit;
enum { FIRST_PLACE_BIT = 40, PLACES = TESSERA_MJ_FULL_SIZE };

static inline Fit place_bit(int place) {
    return (Fit)1 << (FIRST_PLACE_BIT + place);
}

#define ALL_PLACES (place_bit(PLACES) - place_bit(0))

/* The lowest of `places`, which has no types. */
static inline int fit_place(Fit places) {
    return lowest_bit(places) - FIRST_PLACE_BIT;
}

typedef struct {
    Fit fit;
    float promise;         /* in a selective search; see promise.h */
    uint32_t target : 25;  /* its index; a full set has under 2^25 winning hands */
    uint32_t distance : 7; /* how many tiles it still needs */
} Aim;

/* Those that a hand can reach in so many moves. */
typedef struct {
    const Aim *aims;
    size_t count;
    int moves;
} Aims;

typedef struct {
    Target *targets;
    Aim *aims; /* from the hand in the question */
    size_t count;
} Targets;

/* Every winning hand that needs at most `reach` of the live tiles, once each. */
bool tsr_list_targets(const Question *question, int reach, Budget *budget, Targets *targets);

#endif
