/* The ways in which a hand can be completed. Every complete hand counts for the choices of unseen
 * copies that would make it, times a small chance for each tile lacking. Unlike shanten and useful
 * tiles, that sum moves a little with every tile, so it tells lone tiles and weak shapes apart. */
#ifndef TSR_RIICHI_ENGINE_WAYS_H
#define TSR_RIICHI_ENGINE_WAYS_H

#include "riichi/engine/sight.h"

#define TILE_CHANCE 0.04F
#define DORA_FACTOR 1.5F
/* Anyone may feed the third copy to a pair. Only value honours are given that. */
#define CALLED_TRIPLET_FACTOR 3.0F

/* Four sums are kept side by side. */
enum { WAYS_ALL, WAYS_BY_DORA, WAYS_SIMPLE, WAYS_RUNS, WAYS_LANES };
typedef float WayLanes
    __attribute__((vector_size(WAYS_LANES * sizeof(float)), aligned(sizeof(float))));

/* Of some of the types: by the melds that they give, and whether they give the pair. */
typedef struct {
    WayLanes of[TESSERA_MJ_MOST_MELDS + 1][2];
} PartWays;

/* Each suit of the hand that a decision starts from, which its plans mostly leave as it is. */
typedef struct {
    TesseraMjTiles tiles;
    PartWays suits[TESSERA_MJ_SUITS];
} KeptWays;

typedef struct {
    float all, by_dora;                           /* four melds and a pair */
    float simple, runs, value_honour, half_flush; /* parts of `all` */
    float seven_pairs;
} Ways;

void tsr_ri_keep_ways(const Sight *sight, const TesseraMjTiles *tiles, KeptWays *kept);
Ways tsr_ri_count_ways(const Sight *sight, const KeptWays *kept, const TesseraMjHand *hand);
/* The logarithm of the ways that have a yaku, each weighted roughly by its points. */
float tsr_ri_promise(const Ways *ways, bool open);

#endif
