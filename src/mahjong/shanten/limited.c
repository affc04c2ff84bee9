/* Builds the nearest winning hands one type at a time. */
#include "mahjong/shanten/limited.h"

#include "base/common.h"
#include "mahjong/types.h"

/* Three equal runs are three triplets, so at most two runs start at one type. */
enum { RUN_CHOICES = 3, MOST_GROUPS = 4 };

/* The cheapest ways to reach one state. */
typedef struct {
    bool reached;
    int missing;           /* tiles that the hand lacks */
    TesseraMjTypes useful; /* their types, over all those ways */
} Way;

/* By the runs that end at the next type, the runs that go on past it, the groups and the pairs. */
typedef struct {
    Way ways[RUN_CHOICES][RUN_CHOICES][MOST_GROUPS + 1][2];
} Frontier;

typedef struct {
    int type, held, limit, groups_wanted;
} Step;

static void offer(Way *best, Way way) {
    if (!best->reached || way.missing < best->missing)
        *best = way;
    else if (way.missing == best->missing)
        best->useful |= way.useful;
}

static void extend(Step step, Way way, int ending, int going_on, int groups, int pairs,
                   Frontier *next) {
    for (int runs = 0; runs < (type_starts_run(step.type) ? RUN_CHOICES : 1); runs++)
        for (int triplets = 0; triplets <= 1; triplets++)
            for (int pair = 0; pairs + pair <= 1; pair++) {
                int used = ending + going_on + runs + 3 * triplets + 2 * pair;
                int grown = groups + runs + triplets;
                if (used > step.limit || grown > step.groups_wanted) continue;
                Way extended = way;
                if (used > step.held) {
                    extended.missing += used - step.held;
                    extended.useful |= type_bit(step.type);
                }
                offer(&next->ways[going_on][runs][grown][pairs + pair], extended);
            }
}

static Frontier advance(const Frontier *frontier, Step step) {
    Frontier next = {0};
    for (int ending = 0; ending < RUN_CHOICES; ending++)
        for (int going_on = 0; going_on < RUN_CHOICES; going_on++)
            for (int groups = ending + going_on; groups <= step.groups_wanted; groups++)
                for (int pairs = 0; pairs <= 1; pairs++) {
                    Way way = frontier->ways[ending][going_on][groups][pairs];
                    if (way.reached) extend(step, way, ending, going_on, groups, pairs, &next);
                }
    return next;
}

int tsr_limited_shanten(const uint8_t counts[TESSERA_MJ_TYPES],
                        const uint8_t limits[TESSERA_MJ_TYPES], TesseraMjTypes *useful) {
    int size = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        size += counts[type];
    Frontier frontier = {.ways[0][0][0][0].reached = true};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        frontier = advance(&frontier, (Step){type, counts[type], limits[type], size / 3});
    Way best = frontier.ways[0][0][size / 3][1];
    *useful = best.useful;
    return best.missing - 1;
}
