/* The hand that an action leaves, and what can be worked out exactly about its next draws. */
#ifndef TSR_RIICHI_ENGINE_FEATURES_HAND_H
#define TSR_RIICHI_ENGINE_FEATURES_HAND_H

#include "riichi/engine/features/situation.h"

/* Where an action leaves the player. */
typedef struct {
    TesseraMjHand hand;
    TesseraMjTypes discarded; /* the types that would be furiten */
    bool open, riichi;
    bool declares; /* the riichi is new */
    bool quad;     /* one was just made */
    bool kita;     /* a north was just set aside, and is the `discard` */
    bool passed_win;
    uint8_t norths;
    int discard; /* the type just discarded, or TESSERA_MJ_NONE */
    int lag;     /* how many others draw before the player does */
    int shanten, ukeire;
    TesseraMjTypes useful;
} Afterstate;

/* A stance, with a riichi that is new set apart. */
enum { POSTURES = STANCES + 1 };

static inline int posture_of(const Afterstate *after) {
    return stance_of(after->open, after->riichi) + after->declares;
}

static inline int draws_left(const TesseraRiState *state, const Afterstate *after) {
    int players = player_count(&state->rules);
    return (state->wall - after->lag + players - 1) / players;
}

/* The yaku and forms that a hand's distance is measured from. */
typedef enum {
    ROUTE_SIMPLES,
    ROUTE_HALF_FLUSH,
    ROUTE_FLUSH,
    ROUTE_TRIPLETS,
    ROUTE_OUTSIDE,
    ROUTE_THREE_SUITS,
    ROUTE_STRAIGHT,
    ROUTE_VALUE_HONOUR,
    ROUTE_REGULAR,
    ROUTE_SEVEN_PAIRS,
    ROUTE_ORPHANS,
    ROUTES,
} Route;

/* Sums over the unseen copies of a tenpai hand's waits. */
typedef struct {
    int copies, yaku_copies, open_copies; /* the last would have a yaku after a call too */
    float live, yaku_live;                /* the first two, by how likely each is in the wall */
    float dama_points, riichi_points, most_points; /* in mangan */
    float dama_value, riichi_value;                /* in placement points */
    TesseraMjTypes yaku_types;
    bool furiten;
} Waits;

/* What a win on those waits gains, in about mangan. */
static inline float mean_win_gain(const Situation *situation, const Waits *waits, bool riichi) {
    int copies = riichi ? waits->copies : waits->yaku_copies;
    float sum = riichi ? waits->riichi_value : waits->dama_value;
    return copies ? (sum / (float)copies - situation->idle) / (8 * situation->unit) : 0;
}

/* A draw that makes a hand tenpai, with the best waits that it can then have. */
typedef struct {
    int type;
    float feeders; /* about how many opponents' discards could be called instead */
    Waits waits;
} Step;

enum { OUTLOOK_FIGURES = 12 };

typedef struct {
    TesseraMjTypes held;
    TesseraMjTypes idle; /* types of which a copy can go without raising the shanten */
    /* Of a hand that is tenpai, one away or two away: sums over its draws. */
    float figures[OUTLOOK_FIGURES];
    int winning_copies;   /* of a tenpai hand: those that give a yaku on a discard */
    int dora;             /* red fives and norths included */
    int distance[ROUTES]; /* roughly, the shanten toward each */
    int value_han, value_pairs;
    Waits waits; /* of a tenpai hand */
    int step_count;
    Step steps[TESSERA_MJ_TYPES]; /* of one that is one away */
} Outlook;

/* The wins that one decision has scored, since most of its candidates lead to the same few. */
typedef struct {
    bool started; /* the rest is cleared when it is first needed */
    uint64_t entries[256];
} ScoreCache;

void tsr_ri_find_outlook(const Situation *situation, const Afterstate *after, ScoreCache *scores,
                         Outlook *outlook);
/* The part of that which fills in `held`, and the fields from `dora` to `value_pairs`. */
void tsr_ri_find_routes(const Observation *seen, const Afterstate *after, Outlook *outlook);

#endif
