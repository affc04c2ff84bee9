/* The network's weights. docs/architecture.md draws how they fit together. */
#ifndef TSR_CONNEXION_ENGINE_NETWORK_H
#define TSR_CONNEXION_ENGINE_NETWORK_H

#include <tessera/connexion/network.h>

#include "base/sealed.h"
#include "connexion/engine/features.h"

enum {
    PLANE_WIDTH = 64, /* the first layer, for each plane */
    LANES = 16,       /* every later vector */
    PLANE_POINTS_PER_UNIT = 16,
    CELL_POINTS_PER_UNIT = 4,
    ACTIVATION_LIMIT = 8,
};

/* The second layer makes four vectors from a plane's first. */
enum {
    HEAD_GROWTH = 0,         /* rectified, it gives the points that the plane will still gain */
    HEAD_GATE = LANES,       /* weighs what the plane tells the cells near it */
    HEAD_EXTEND = 2 * LANES, /* rates putting one of its tiles on a cell near it */
    HEAD_ROOM = 3 * LANES,   /* rates putting one on any cell, by room class */
    HEAD_WIDTH = 4 * LANES,
};

/* The hand stage's summary of the position. The planes have one of each for either side. */
enum { MOST_OF_CELLS, SUM_OF_CELLS, MOST_OF_PLANES, SUM_OF_PLANES = 4, SUMMARY_VECTORS = 6 };

enum {
    OFFER_WIDTH = 2 * LANES,     /* a plane's offers on the cells near it, and on any */
    EXIT_COUNTS = 4,             /* a cell has up to three empty neighbours */
    MIX_INPUTS = 3 * LANES,      /* a cell's own vector, and each hand's best offer there */
    REVISION_INPUTS = 2 * LANES, /* what a plane hears from its cells, and its growth */
    SUMMARY_INPUTS = SUMMARY_VECTORS * LANES,
    LATE_WIDTH = 2 * LANES,
    PLIES_A_STAGE = 4,
    CELL_SUM_BITS = 3, /* the sum over cells is shifted down by these */
};

/* The trainer keeps the same layout in floats. */
#define NETWORK_LAYERS(Weight)                                                                     \
    Weight plane[FEATURES][PLANE_WIDTH];                                                           \
    Weight head[PLANE_WIDTH][HEAD_WIDTH];                                                          \
    Weight head_bias[HEAD_WIDTH];                                                                  \
    Weight message[CELL_FEATURES][LANES];                                                          \
    Weight extend[CELL_FEATURES][LANES];                                                           \
    Weight cell_bias[CELL_SHAPES][LANES];                                                          \
    Weight growth_out[LANES];                                                                      \
    Weight cell_value_out[LANES];                                                                  \
    Weight cell_move_out[LANES];                                                                   \
    Weight                                                                                         \
        win_slope[TESSERA_CX_CELLS]; /* by ply: the log-odds of winning for each unit of lead */   \
    /* The hand stage, which version 1 of the file lacks. */                                       \
    Weight offer_head[PLANE_WIDTH][OFFER_WIDTH];                                                   \
    Weight offer_bias[OFFER_WIDTH];                                                                \
    Weight offer[CELL_FEATURES][LANES];                                                            \
    Weight offer_room[EXIT_COUNTS][LANES];                                                         \
    Weight mix[LANES][MIX_INPUTS];                                                                 \
    Weight mix_bias[CELL_SHAPES][LANES];                                                           \
    Weight echo[CELL_FEATURES][LANES];                                                             \
    Weight revision[LATE_WIDTH][REVISION_INPUTS];                                                  \
    Weight revision_bias[LATE_WIDTH];                                                              \
    Weight verdict[LATE_WIDTH][SUMMARY_INPUTS];                                                    \
    Weight verdict_bias[TESSERA_CX_CELLS / PLIES_A_STAGE][LATE_WIDTH];                             \
    Weight mixed_value_out[LANES];                                                                 \
    Weight mixed_move_out[LANES];                                                                  \
    Weight revision_out[LATE_WIDTH];                                                               \
    Weight verdict_out[LATE_WIDTH]

/* Fraction bits of the 16-bit weights and of the values that they make. */
enum {
    PLANE_BITS = 8,   /* plane */
    WEIGHT_BITS = 10, /* the heads, mix, revision, verdict, and those named *_out */
    HEAD_BITS = 12,   /* the heads' biases, message, extend, offer, offer_room, win_slope */
    CELL_BITS = 9,    /* the other biases: a product of two HEAD_BITS values, less 15 */
    MIXED_BITS = 11,  /* mix_bias */
    ECHO_BITS = CELL_BITS + 15 - MIXED_BITS,
    HEAD_SHIFT = PLANE_BITS + WEIGHT_BITS - HEAD_BITS,
};

typedef struct {
    NETWORK_LAYERS(int16_t);
} Weights;

struct TesseraCxNetwork {
    _Alignas(64) Weights weights;
    /* The dense layers, with the weights of each two inputs side by side. */
    _Alignas(64) int16_t head_pairs[PLANE_WIDTH / 2][HEAD_WIDTH + OFFER_WIDTH][2];
    int16_t mix_pairs[MIX_INPUTS / 2][LANES][2];
    int16_t revision_pairs[REVISION_INPUTS / 2][LATE_WIDTH][2];
    int16_t verdict_pairs[SUMMARY_INPUTS / 2][LATE_WIDTH][2];
};

enum {
    NETWORK_FILE_SIZE = SEAL_SIZE + sizeof(Weights),
    WEIGHTS_BEFORE_HANDS = offsetof(Weights, offer_head) / sizeof(int16_t),
};

/* Derives the rest of a network from its weights. */
void tsr_network_prepare(TesseraCxNetwork *network);
void tsr_network_write(const Weights *weights, uint8_t file[NETWORK_FILE_SIZE]);

/* The chance to win, with a draw as half, of a player who expects to lead by `lead`. */
float tsr_win_chance(const TesseraCxNetwork *network, int ply, float lead);

static inline double certain_win_chance(double lead) {
    return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
}

#endif
