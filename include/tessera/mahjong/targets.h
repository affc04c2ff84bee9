/* The winning hands most worth aiming for, under the dora problem's score.
 *
 *     TesseraMjDoraCase problem = {.dora = 1ULL << TESSERA_MJ_EAST};
 *     TesseraMjDoraHand hands[10];
 *     size_t found;
 *     tessera_mj_targets_best(&problem, NULL, hands, 10, &found, NULL);
 *
 * A hand is its tiles. One that splits in several ways is still one hand, and has the form that
 * scores best.
 */
#ifndef TESSERA_MAHJONG_TARGETS_H
#define TESSERA_MAHJONG_TARGETS_H

#include <tessera/mahjong/dora.h>

typedef struct {
    uint32_t forms; /* bit n keeps the hands whose TesseraMjForm is n; 0 keeps all */
    uint64_t reserved[4];
} TesseraMjTargetOptions;

/* Gives the `capacity` best hands, quad hands included, or all of them if there are fewer. Equal
 * scores go by their sorted tiles, as words do in a dictionary, so a shorter list is always the
 * start of a longer one. It allocates about 100 bytes a hand. `options` may be NULL. */
TESSERA_API TesseraStatus tessera_mj_targets_best(const TesseraMjDoraCase *problem,
                                                  const TesseraMjTargetOptions *options,
                                                  TesseraMjDoraHand *hands, size_t capacity,
                                                  size_t *found, TesseraError *error);

typedef struct {
    uint64_t hands;
    uint64_t ways; /* to draw those hands from the tiles not discarded */
} TesseraMjTally;

typedef struct {
    TesseraMjTally forms[TESSERA_MJ_FORMS]; /* the hands that can be split in each way */
    TesseraMjTally regular_and_seven_pairs; /* counted under both of those forms */
    TesseraMjTally total;                   /* each hand once */
    uint64_t reserved[4];
} TesseraMjTargetCount;

/* Counts the winning hands of 14 tiles, and so none with a quad. The dora do not matter. */
TESSERA_API TesseraStatus tessera_mj_targets_count(const TesseraMjDoraCase *problem,
                                                   TesseraMjTargetCount *count,
                                                   TesseraError *error);

#endif
