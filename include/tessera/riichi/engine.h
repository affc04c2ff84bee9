/* The riichi engine: what to do, and the figures behind it.
 *
 *     TesseraRiAnalysis analysis;
 *     if (tessera_ri_analyze(&state, seat, NULL, &analysis, NULL) == TESSERA_OK)
 *         printf("%s, to win %.0f%%\n", tessera_ri_tile_name(analysis.options[0].action.tile),
 *                100 * analysis.options[0].win);
 *
 * It reads only what `seat` can see, allocates only at the deep level, and gives the same answer
 * for the same state and options. Values are expected placement points at the game's end.
 */
#ifndef TESSERA_RIICHI_ENGINE_H
#define TESSERA_RIICHI_ENGINE_H

#include <tessera/riichi/state.h>

typedef struct TesseraRiNetwork TesseraRiNetwork;

typedef enum {
    TESSERA_RI_FULL = 0,
    TESSERA_RI_CLUB = 1,     /* a little rash, and blind to small differences */
    TESSERA_RI_CASUAL = 2,   /* seldom folds, and calls too much */
    TESSERA_RI_BEGINNER = 3, /* never folds, calls what it can, and misjudges shapes */
    TESSERA_RI_PLAIN = 4,    /* no network: the most useful tiles, and riichi when ready */
    TESSERA_RI_DEEP = 5,     /* the full level, and then a search of the close discards */
} TesseraRiLevel;

typedef struct {
    TesseraRiLevel level; /* of these, only TESSERA_RI_DEEP changes an analysis */
    TesseraPath path;
    const TesseraRiNetwork *network; /* NULL for the built-in one for so many players */
    /* For first to last place. They must not rise. With these five all zero, they are 90, 45, 0
     * and -135, or with three players 135, 0 and -135. With three, the fourth is not read. */
    float placement_points[TESSERA_RI_SEATS];
    float points_per_1000; /* of the final score over the starting one, where a ladder counts it */
    uint32_t nodes; /* the most that TESSERA_RI_DEEP searches, of about 5 µs each. 0 is 30,000 */
    uint64_t reserved[3];
} TesseraRiEngineOptions;

/* Points are what the hand pays, without counters and sticks. */
typedef struct {
    TesseraRiAction action;
    /* After riichi, chi or pon, the discard that the figures assume. Otherwise TESSERA_RI_HIDDEN.
     */
    TesseraRiTile discard;
    float value;
    float win, win_points;         /* the chance to win this hand, and the mean points if so */
    float deal_in, deal_in_points; /* the chance that this very discard deals in, and its cost */
    float later_deal_in;           /* the chance of dealing in later in the hand */
    /* Of the hand that it leaves. */
    int shanten, useful_copies;
    TesseraMjTypes useful;
    /* `value` is the mean of two networks', which are this much below it and above it. It may be
     * negative, and is 0 if the network has one opinion. */
    float doubt;
    uint32_t unused;
    uint64_t reserved[1];
} TesseraRiOption;

typedef struct {
    int option_count;
    TesseraRiOption
        options[TESSERA_RI_MOST_ACTIONS]; /* one for each legal action, the best first */
    float ready[TESSERA_RI_SEATS];        /* the chance that each opponent is ready */
    float danger[TESSERA_MJ_TYPES];       /* the chance that discarding each type now deals in */
    float danger_by_seat[TESSERA_RI_SEATS][TESSERA_MJ_TYPES];
    float places[TESSERA_RI_SEATS]; /* the chance of each final place, after the best option */
    uint64_t reserved[4];
} TesseraRiAnalysis;

/* Both refuse a seat that has nothing to decide. `options` may be NULL. */
TESSERA_API TesseraStatus tessera_ri_analyze(const TesseraRiState *state, int seat,
                                             const TesseraRiEngineOptions *options,
                                             TesseraRiAnalysis *analysis, TesseraError *error);
TESSERA_API TesseraStatus tessera_ri_choose(const TesseraRiState *state, int seat,
                                            const TesseraRiEngineOptions *options,
                                            TesseraRiAction *action, TesseraError *error);

/* The chance of each final place for `seat`, from the scores alone: before the hand in play was
 * dealt, or after its result once it is over. */
TESSERA_API void tessera_ri_forecast(const TesseraRiState *state, int seat,
                                     float places[TESSERA_RI_SEATS]);
/* The same as the network of `options` judges that seat alone, which is what the engine plays by,
 * and what that is worth on their ladder. `options`, `value` and `places` may each be NULL. */
TESSERA_API TesseraStatus tessera_ri_standing_value(const TesseraRiState *state, int seat,
                                                    const TesseraRiEngineOptions *options,
                                                    float *value, float places[TESSERA_RI_SEATS],
                                                    TesseraError *error);

/* "full", "club", "casual", "beginner", "plain" and "deep". A value out of range gives "". */
TESSERA_API const char *tessera_ri_level_name(TesseraRiLevel level);

/* Reads a file that `tessera riichi train` wrote, after checking its version and checksum. */
TESSERA_API TesseraStatus tessera_ri_network_create(const void *bytes, size_t length,
                                                    TesseraRiNetwork **network,
                                                    TesseraError *error);
/* 4 or 3. A network plays only the game that it has learned. */
TESSERA_API int tessera_ri_network_players(const TesseraRiNetwork *network);
TESSERA_API void tessera_ri_network_free(TesseraRiNetwork *network);

#endif
