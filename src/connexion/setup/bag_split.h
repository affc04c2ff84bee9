/* Sharing the unseen tiles between the two bags. */
#ifndef TSR_CONNEXION_SETUP_BAG_SPLIT_H
#define TSR_CONNEXION_SETUP_BAG_SPLIT_H

#include <tessera/connexion/board.h>

typedef struct {
    int unseen[TESSERA_CX_TILES];  /* copies in the two bags together */
    int room[2][TESSERA_CX_TILES]; /* the most copies that each seat's bag can hold */
    int first_size;
} BagFacts;

typedef enum { NO_SPLIT, ONE_SPLIT, MANY_SPLITS } SplitCount;

/* Of many splits, gives one in which the bags are alike in tiles, colours and symbols. */
SplitCount tsr_split_bags(const BagFacts *facts, uint8_t bags[2][TESSERA_CX_TILES]);

#endif
