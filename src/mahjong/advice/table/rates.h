/* What three opponents do to one player, as measured in the riichi engine's games against itself.
 * `make advice-rates` writes the figures into rates.c.
 *
 * A round runs from the player's discard up to their next draw or call. Round T follows the draw of
 * turn T, and round 18 is the part of one that follows the player's last draw.
 *
 * A tile's rate is for one live copy among one unseen tile: times the copies, over the unseen
 * tiles, it gives how many of them appear in a round. Both counts are as they were when the player
 * came to want the tile, less the player's own draws since, for that is all that the model knows.
 */
#ifndef TSR_MAHJONG_ADVICE_TABLE_RATES_H
#define TSR_MAHJONG_ADVICE_TABLE_RATES_H

#include <tessera/mahjong/study.h>

#include "base/common.h"
#include "mahjong/types.h"

typedef enum { QUIET, OPEN, IN_RIICHI, STANCES } Stance;

enum {
    ROUNDS = TESSERA_MJ_TURNS + 1, /* there is no round 0 */
    /* Ones and nines; twos and eights; threes and sevens; the middle three; honours. */
    TILE_CLASSES = 5,
    HONOUR_CLASS = TILE_CLASSES - 1,
    /* Each class of number as an end of a two-sided wait, and then as any other wait; and honours
     * with one, two or more live copies. */
    WAIT_KINDS = 2 * HONOUR_CLASS + 3,
    FROM_LEFT = 0,
    FROM_OTHERS = 1,
};

typedef struct {
    /* A call takes nothing from the wall, so four of its tiles give each player this many rounds.
     * `ends` has it counted in, and the rates of tiles are multiplied by it. */
    float pace;
    /* The chance that a round in which the player does not win ends the hand, the player discarding
     * with no thought of safety, and the points that then go. Without riichi, and in it. */
    float ends[2][ROUNDS], loss[2][ROUNDS];
    float dealer_loss;  /* a factor on the loss; the others' make the mean 1 */
    float quad_loss;    /* and one for a further dora indicator */
    float sticks;       /* the others', in points, that a win takes */
    float ready_pay[2]; /* when the wall runs out, without riichi and in it */
    float unready_pay;

    /* A winning tile's rate on a discard is the product of these. */
    float ron_by_round[STANCES][ROUNDS], ron_by_kind[STANCES][WAIT_KINDS], ron_if_dora;
    /* And as the player's draw, where an even wall gives 1. */
    float draw_by_stance[STANCES], draw_by_kind[WAIT_KINDS];
    /* Wins with ippatsu, over the wins that the rates above give the first round of riichi. */
    float ippatsu_ron, ippatsu_draw;

    /* The rate of a tile that the player could call, in a round that does not end the hand. */
    float offers[2][TILE_CLASSES][ROUNDS], offer_if_dora;
} Rates;

extern const Rates tsr_table_rates;

static inline int tile_class(int type) {
    int rank = type_rank(type), inward = min_int(rank, SUIT_RANKS - 1 - rank);
    return type_is_honour(type) ? HONOUR_CLASS : min_int(inward, HONOUR_CLASS - 1);
}

static inline int wait_kind(int type, TesseraMjTypes waits, int live) {
    if (type_is_honour(type)) return 2 * HONOUR_CLASS + min_int(max_int(live, 1), 3) - 1;
    int rank = type_rank(type);
    bool two_sided = (rank >= 3 && waits & type_bit(type - 3)) ||
                     (rank + 3 < SUIT_RANKS && waits & type_bit(type + 3));
    return tile_class(type) + (two_sided ? 0 : HONOUR_CLASS);
}

/* When `expected` tiles appear in a round, each has the chance 1 / this of being the first. */
static inline float crowding(float expected) {
    return expected > 2 ? expected : 1 + expected / 2;
}

#endif
