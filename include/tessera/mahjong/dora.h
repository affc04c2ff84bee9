/* A Pile of Dora Tiles: given the discards and the dora, the winning hand most worth aiming for.
 *
 *     TesseraMjDoraCase problem = {.dora = 1ULL << TESSERA_MJ_EAST};
 *     problem.discarded[TESSERA_MJ_RED] = 3;
 *     uint64_t score;
 *     tessera_mj_dora_solve(&problem, &score, NULL);
 *
 * A hand scores its form's factor (1, 7 for seven pairs, 13 for thirteen orphans), times the number
 * of ways to pick its tiles from those not discarded, times two for each tile that is a dora.
 */
#ifndef TESSERA_MAHJONG_DORA_H
#define TESSERA_MAHJONG_DORA_H

#include <tessera/mahjong/tile.h>
#include <tessera/source.h>

enum { TESSERA_MJ_DORA_MOST_GROUPS = 13 };

/* `{0}` has no discards and no dora. The calls below refuse a fifth discard of a type, and a dora
 * that is no type. */
typedef struct {
    uint8_t discarded[TESSERA_MJ_TYPES];
    TesseraMjTypes dora; /* the tiles themselves, not indicators */
} TesseraMjDoraCase;

/* A winning hand and its score, which is `form_factor * ways << dora_tiles`. When no hand can be
 * made, every field is zero. */
typedef struct {
    uint64_t score;
    uint64_t ways; /* the product over the types of C(copies not discarded, copies in the hand) */
    int form_factor;
    int dora_tiles;
    TesseraMjForm form;
    TesseraMjTiles tiles; /* 14, and one more for each quad */
    int group_count;
    /* By type, except that a regular hand's pair comes last. */
    TesseraMjGroup groups[TESSERA_MJ_DORA_MOST_GROUPS];
    uint64_t reserved[2];
} TesseraMjDoraHand;

/* The best score, which is 0 when no hand can be made. */
TESSERA_API TesseraStatus tessera_mj_dora_solve(const TesseraMjDoraCase *problem, uint64_t *score,
                                                TesseraError *error);

/* Many times faster a case, given 16 cases or more. After a failure `scores` is meaningless. */
TESSERA_API TesseraStatus tessera_mj_dora_solve_batch(const TesseraMjDoraCase *problems,
                                                      size_t count, TesseraPath path,
                                                      uint64_t *scores, TesseraError *error);

/* A hand with the best score. Among equals, the choice depends on the case alone. */
TESSERA_API TesseraStatus tessera_mj_dora_best_hand(const TesseraMjDoraCase *problem,
                                                    TesseraMjDoraHand *hand, TesseraError *error);

/* Reads the contest's format: the number of cases, then for each a line of discards and a line of
 * dora, both ending with `0`. */
typedef struct TesseraMjDoraReader TesseraMjDoraReader;

/* Reads nothing yet. `options` may be NULL. On failure `*reader` is NULL. */
TESSERA_API TesseraStatus tessera_mj_dora_reader_create(const TesseraSource *source,
                                                        const TesseraReadOptions *options,
                                                        TesseraMjDoraReader **reader,
                                                        TesseraError *error);

/* Gives the next cases: from 1 to `capacity` of them, or none once the whole text has been read
 * and found sound. Every case before a fault is given first; the calls after that fail, with
 * `*count` 0. */
TESSERA_API TesseraStatus tessera_mj_dora_reader_next(TesseraMjDoraReader *reader,
                                                      TesseraMjDoraCase *problems, size_t capacity,
                                                      size_t *count, TesseraError *error);

TESSERA_API void tessera_mj_dora_reader_free(TesseraMjDoraReader *reader);

#endif
