/* Where a player went wrong in a game of riichi, and why.
 *
 *     TesseraRiReview review;
 *     if (tessera_ri_review_create(NULL, events, count, 0, NULL, &review, NULL) != TESSERA_OK)
 *         return;
 *     for (size_t i = 0; i < review.decision_count; i++)
 *         if (review.decisions[i].grade >= TESSERA_RI_GRADE_MISTAKE)
 *             puts(tessera_ri_reason_name(review.decisions[i].reason.code));
 *     tessera_ri_review_free(&review);
 *
 * The others' tiles are hidden before the engine judges a decision. Values, costs and luck are in
 * placement points.
 *
 * Whatever the `level` of the options, a review searches as TESSERA_RI_DEEP does, within their
 * `nodes`. With TESSERA_RI_QUICK_NODES it asks the networks alone, several times as fast.
 */
#ifndef TESSERA_RIICHI_REVIEW_H
#define TESSERA_RIICHI_REVIEW_H

#include <tessera/riichi/engine.h>

enum { TESSERA_RI_QUICK_NODES = 1 };

typedef enum {
    TESSERA_RI_GRADE_BEST = 0,
    TESSERA_RI_GRADE_CLOSE = 1,      /* a toss-up, or a mistake that has been charged already */
    TESSERA_RI_GRADE_INACCURACY = 2, /* its cost is past the noise */
    TESSERA_RI_GRADE_MISTAKE = 3,    /* past twice the noise, or beyond doubt however small */
    TESSERA_RI_GRADE_BLUNDER = 4,    /* past five times the noise */
} TesseraRiGrade;

/* What a choice between two options is about. */
typedef enum {
    TESSERA_RI_TOPIC_EFFICIENCY = 0,
    TESSERA_RI_TOPIC_VALUE = 1,
    TESSERA_RI_TOPIC_PUSH_FOLD = 2,
    TESSERA_RI_TOPIC_SAFE_TILE = 3,
    TESSERA_RI_TOPIC_RIICHI = 4,
    TESSERA_RI_TOPIC_CALLING = 5, /* quads, norths, wins and the abortive draw too */
} TesseraRiTopic;
enum { TESSERA_RI_TOPICS = 6 };

/* What the best option has that the other lacks. */
typedef enum {
    TESSERA_RI_REASON_UNEXPLAINED = 0, /* nothing that its figures show */
    TESSERA_RI_REASON_CLOSE = 1,       /* nothing past the noise */
    TESSERA_RI_REASON_TAKE_WIN = 2,
    TESSERA_RI_REASON_PASS_WIN = 3,
    TESSERA_RI_REASON_ABANDON = 4, /* with nine terminal types */
    TESSERA_RI_REASON_PLAY_ON = 5,
    TESSERA_RI_REASON_SAFE_TILE = 6, /* it is genbutsu against each threat and each riichi */
    TESSERA_RI_REASON_SAFER = 7,
    TESSERA_RI_REASON_FOLD = 8,
    TESSERA_RI_REASON_PUSH = 9,
    TESSERA_RI_REASON_LATER_RISK = 10,
    TESSERA_RI_REASON_READY_AT_DRAW = 11,
    TESSERA_RI_REASON_NEARER = 12,
    TESSERA_RI_REASON_WIDER = 13,
    TESSERA_RI_REASON_BETTER_WAIT = 14,
    TESSERA_RI_REASON_FURITEN = 15,
    TESSERA_RI_REASON_NO_YAKU = 16,  /* the other is ready, with no yaku on a discard */
    TESSERA_RI_REASON_FAR_YAKU = 17, /* the other is open, with no yaku in reach */
    TESSERA_RI_REASON_LIKELIER = 18,
    TESSERA_RI_REASON_DORA = 19,
    TESSERA_RI_REASON_YAKU = 20,
    TESSERA_RI_REASON_RIICHI = 21,
    TESSERA_RI_REASON_STAY_CLOSED = 22,
    TESSERA_RI_REASON_WORTH_MORE = 23,
    TESSERA_RI_REASON_BETTER_SHAPE = 24, /* more useful tiles after the next useful draw */
    TESSERA_RI_REASON_STEP_BACK = 25,
    TESSERA_RI_REASON_VALUE_HONOUR = 26,
    TESSERA_RI_REASON_STAY_QUIET = 27, /* the other declares riichi, and the others then fold */
    TESSERA_RI_REASON_REPEAT = 28,     /* see `repeats` */
    TESSERA_RI_REASON_CHEAPER = 29,    /* it would deal in for less */
    TESSERA_RI_REASON_LOCKED_IN = 30,  /* the other declares riichi, and then cannot fold */
    TESSERA_RI_REASON_LIABILITY = 31,  /* a pon of the other would make the player liable */
    TESSERA_RI_REASON_KAN_RISK = 32,   /* the other turns over an indicator for a riichi */
    TESSERA_RI_REASON_EMPTY_CALL = 33, /* the other calls, and is no nearer for it */
    TESSERA_RI_REASON_TAKES_YAKU = 34, /* it calls a value honour, the hand's first */
    TESSERA_RI_REASON_KITA = 35,
    TESSERA_RI_REASON_LEADING = 36,       /* the other declares riichi, to win a game that is won */
    TESSERA_RI_REASON_UNCONFIRMED = 37,   /* a gap past the noise, which a second look doubts */
    TESSERA_RI_REASON_MORE_WIDENING = 38, /* more draws would widen its ukeire */
} TesseraRiReasonCode;

typedef struct {
    TesseraRiReasonCode code;
    TesseraRiTopic topic;
    /* The option that is set against the best: the one played, or if that is the best or unknown
     * the next best. It is 0, and the rest means nothing, if there is only one. */
    int other;
    TesseraMjYaku yaku; /* for TESSERA_RI_REASON_YAKU */
    int best_dora, other_dora;
    /* For _BETTER_SHAPE the mean ukeire after a useful draw, and for _MORE_WIDENING those draws. */
    float best_next, other_next;
    /* If the reason is about danger: what a deal-in would cost, and a bit for each seat that it
     * would likely be to. */
    float stake;
    uint8_t threats;
    /* Not 0 if the standings decide, where points alone would not: the best option more often ends
     * among so many top places. */
    uint8_t top_places;
    uint16_t unused;
    uint64_t reserved[1];
} TesseraRiReason;

typedef struct {
    size_t event; /* the one that the player answers */
    int seat;
    int hand, turn; /* the hand from 0 among the events', and the player's turn in it from 1 */
    TesseraMjTiles concealed;
    TesseraRiAnalysis analysis;
    int chosen; /* the option that was played, or -1 if the events do not show it */
    TesseraRiAction played;
    float cost; /* the part of `gap` that survives a second look. It is 0 unless it is a mistake */
    float luck; /* the change in value since the player's last choice, or since before the deal */
    TesseraRiGrade grade;
    TesseraRiReason reason;
    float gap;        /* the best option's value, less that of the one played */
    uint32_t repeats; /* the `event` of the mistake that this one only goes on with, or 0 */
    uint64_t reserved[1];
} TesseraRiDecision;

/* after = before + deal_luck + draw_luck + gifts - cost */
typedef struct {
    size_t event; /* its deal */
    float before, after;
    float place_before, place_after; /* the expected final place, from 1 */
    float cost;
    float deal_luck; /* of the first 14 tiles, against others that could have come */
    float draw_luck; /* the rest: later draws, and how the others' hands went */
    float gifts;     /* an equal share of what the opponents' mistakes cost them, if they show */
    /* The player's discard that was won on, or 0; its danger; and the expected place before it. */
    uint32_t deal_in_event;
    float deal_in_danger, deal_in_place;
} TesseraRiHandReview;

typedef struct {
    size_t decision_count, hand_count;
    TesseraRiDecision *decisions; /* each with a choice that the events show */
    TesseraRiHandReview *hands;
    uint64_t reserved[4];
} TesseraRiReview;

/* What has been measured of the built-in network. */
typedef struct {
    /* The least cost that is charged, as a share of the gap between first and last place. */
    double noise;
    double agreement;   /* with strong players' discards outside riichi */
    const char *rival;  /* another program */
    double rival_place; /* its mean place against three of the full level */
    int games;          /* of that match, or 0 if there has been none */
} TesseraRiStrength;

TESSERA_API const TesseraRiStrength *tessera_ri_strength(void);
/* The greatest cost that is no mistake, unless it is beyond doubt. In all of these, `rules` and
 * `options` may be NULL. */
TESSERA_API float tessera_ri_review_noise(const TesseraRiEngineOptions *options);

/* Hands in which the events hide the tiles of `seat` have no decisions. */
TESSERA_API TesseraStatus tessera_ri_review_create(const TesseraRiRules *rules,
                                                   const TesseraRiEvent *events, size_t count,
                                                   int seat, const TesseraRiEngineOptions *options,
                                                   TesseraRiReview *review, TesseraError *error);
TESSERA_API void tessera_ri_review_free(TesseraRiReview *review);

/* One decision, in the `given` state. `later` are the events that follow, which may be none.
 * `event`, `hand`, `luck` and `repeats` are left zero. */
TESSERA_API TesseraStatus tessera_ri_review_decision(const TesseraRiState *given, int seat,
                                                     const TesseraRiEvent *later, size_t count,
                                                     const TesseraRiEngineOptions *options,
                                                     TesseraRiDecision *decision,
                                                     TesseraError *error);

/* Reads a typed table, whose format is in docs/riichi-review.md, and gives the seat to decide. */
TESSERA_API TesseraStatus tessera_ri_state_parse(const char *text, size_t length,
                                                 const TesseraRiRules *rules, TesseraRiState *state,
                                                 int *seat, TesseraError *error);

/* Static strings such as "blunder", "push_fold" and "safe_tile". A value out of range gives "". */
TESSERA_API const char *tessera_ri_grade_name(TesseraRiGrade grade);
TESSERA_API const char *tessera_ri_topic_name(TesseraRiTopic topic);
TESSERA_API const char *tessera_ri_reason_name(TesseraRiReasonCode code);

#endif
