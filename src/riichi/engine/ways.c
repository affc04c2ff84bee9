#include "riichi/engine/ways.h"

#include <string.h>

#include "base/exponential.h"
#include "base/lanes.h"

enum { MELDS = TESSERA_MJ_MOST_MELDS, LIKE_RUNS = 3 /* none to two: three are three triplets */ };

static const WayLanes ONE = {1, 1, 1, 1};

/* What using each number of copies of `type` counts for. */
ALWAYS_INLINE void weigh_copies(const Sight *sight, const TesseraMjTiles *tiles, int type,
                                WayLanes weights[TESSERA_MJ_COPIES + 1]) {
    static const float choices[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    bool red = type_is_five(type) && tiles->reds[type_suit(type)];
    WayLanes each = ONE, worth = {1, red ? DORA_FACTOR : 1, !(ORPHAN_TYPES >> type & 1), 1};
    for (int i = 0; i < sight->dora[type]; i++)
        each[WAYS_BY_DORA] *= DORA_FACTOR;
    weights[0] = ONE;
    for (int used = 1; used <= TESSERA_MJ_COPIES; used++) {
        int lacking = max_int(used - tiles->counts[type], 0);
        worth *= lacking ? each * TILE_CHANCE : each;
        weights[used] = worth * choices[sight->unseen[type]][lacking];
    }
}

/* Adds one rank to the ways in `from`, which have `through` runs that go on through it. */
ALWAYS_INLINE void add_rank(const PartWays *from, int through, int started, const WayLanes *weights,
                            PartWays *to) {
    const WayLanes no_runs = {1, 1, 1, 0};
    int running = through + started;
    UNROLLED
    for (int melds = 0; melds <= MELDS; melds++) {
        if (melds < running) continue;
        const WayLanes *before = from->of[melds - started];
        WayLanes(*after)[2] = to->of + melds;
        after[0][0] += before[0] * weights[running];
        after[0][1] += before[1] * weights[running];
        if (running + 2 <= TESSERA_MJ_COPIES) after[0][1] += before[0] * weights[running + 2];
        if (running + 3 > TESSERA_MJ_COPIES || melds == MELDS) continue;
        after[1][0] += before[0] * (weights[running + 3] * no_runs);
        after[1][1] += before[1] * (weights[running + 3] * no_runs);
    }
}

/* By the runs that started one rank back, and two. */
typedef struct {
    PartWays by_runs[LIKE_RUNS][LIKE_RUNS];
} OpenWays;

ALWAYS_INLINE void start_runs(const OpenWays *from, int started, const WayLanes *weights,
                              OpenWays *to) {
    UNROLLED
    for (int newer = 0; newer < LIKE_RUNS; newer++) {
        PartWays sum = {0};
        UNROLLED
        for (int older = 0; older < LIKE_RUNS; older++)
            add_rank(&from->by_runs[newer][older], newer + older, started, weights, &sum);
        UNROLLED
        for (int melds = 0; melds <= MELDS; melds++)
            if (melds >= started + newer)
                memcpy(to->by_runs[started][newer].of[melds], sum.of[melds], sizeof *sum.of);
    }
}

static PartWays suit_ways(const Sight *sight, const TesseraMjTiles *tiles, int suit) {
    OpenWays ways[2];
    ways[0] = (OpenWays){.by_runs[0][0].of[0][0] = ONE};
    for (int rank = 0; rank < SUIT_RANKS; rank++) {
        WayLanes weights[TESSERA_MJ_COPIES + 1];
        weigh_copies(sight, tiles, suit * SUIT_RANKS + rank, weights);
        const OpenWays *from = &ways[rank & 1];
        OpenWays *to = &ways[~rank & 1];
        start_runs(from, 0, weights, to);
        if (rank + 2 < SUIT_RANKS) {
            start_runs(from, 1, weights, to);
            start_runs(from, 2, weights, to);
        } else {
            memset(to->by_runs[1], 0, 2 * sizeof to->by_runs[1]);
        }
    }
    return ways[SUIT_RANKS & 1].by_runs[0][0];
}

/* A triplet of a value honour counts `value_factor` times as much, or more if it can be called. */
static PartWays honour_ways(const Sight *sight, const TesseraMjTiles *tiles, float value_factor) {
    PartWays ways = {.of[0][0] = ONE};
    for (int type = TESSERA_MJ_EAST; type < TESSERA_MJ_TYPES; type++) {
        WayLanes weights[TESSERA_MJ_COPIES + 1];
        weigh_copies(sight, tiles, type, weights);
        if (honour_han(sight->state, sight->seat, type)) {
            weights[2][WAYS_RUNS] = 0;
            weights[3] *= value_factor * (tiles->counts[type] < 3 ? CALLED_TRIPLET_FACTOR : 1);
        }
        PartWays more = {0};
        add_rank(&ways, 0, 0, weights, &more);
        ways = more;
    }
    return ways;
}

static PartWays joined(const PartWays *a, const PartWays *b) {
    PartWays both = {0};
    for (int i = 0; i <= MELDS; i++)
        for (int j = 0; i + j <= MELDS; j++) {
            both.of[i + j][0] += a->of[i][0] * b->of[j][0];
            both.of[i + j][1] += a->of[i][0] * b->of[j][1] + a->of[i][1] * b->of[j][0];
        }
    return both;
}

static WayLanes completed(const PartWays *a, const PartWays *b, int melds) {
    WayLanes sum = {0};
    for (int i = 0; i <= melds; i++)
        sum += a->of[i][0] * b->of[melds - i][1] + a->of[i][1] * b->of[melds - i][0];
    return sum;
}

static float seven_pairs_ways(const Sight *sight, const TesseraMjTiles *tiles) {
    enum { PAIRS = 7 };
    float by_pairs[PAIRS + 1] = {1};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        float one = TILE_CHANCE * (float)sight->unseen[type], weight = 1;
        if (tiles->counts[type] < 2)
            weight = tiles->counts[type] ? one : one * (one - TILE_CHANCE) / 2;
        for (int pairs = PAIRS; pairs > 0; pairs--)
            by_pairs[pairs] += weight * by_pairs[pairs - 1];
    }
    return by_pairs[PAIRS];
}

void tsr_ri_keep_ways(const Sight *sight, const TesseraMjTiles *tiles, KeptWays *kept) {
    kept->tiles = *tiles;
    for (int suit = 0; suit < TESSERA_MJ_SUITS; suit++)
        kept->suits[suit] = suit_ways(sight, tiles, suit);
}

static PartWays suit_ways_kept(const Sight *sight, const KeptWays *kept,
                               const TesseraMjTiles *tiles, int suit) {
    int first = suit * SUIT_RANKS;
    bool same = tiles->reds[suit] == kept->tiles.reds[suit] &&
                !memcmp(tiles->counts + first, kept->tiles.counts + first, SUIT_RANKS);
    return same ? kept->suits[suit] : suit_ways(sight, tiles, suit);
}

Ways tsr_ri_count_ways(const Sight *sight, const KeptWays *kept, const TesseraMjHand *hand) {
    const TesseraMjTiles *tiles = &hand->concealed;
    TesseraMjTypes melded = 0;
    bool value_meld = false;
    for (const TesseraMjGroup *meld = hand->melds; meld < hand->melds + hand->meld_count; meld++) {
        melded |= group_types(*meld);
        value_meld |= honour_han(sight->state, sight->seat, meld->type) > 0;
    }
    int melds = MELDS - hand->meld_count;
    PartWays honours = honour_ways(sight, tiles, 1), numbers = {0};
    Ways ways = {0};
    for (int suit = 0; suit < TESSERA_MJ_SUITS; suit++) {
        PartWays part = suit_ways_kept(sight, kept, tiles, suit);
        numbers = suit ? joined(&numbers, &part) : part;
        if (!(melded & ~(suit_types(suit) | HONOUR_TYPES)))
            ways.half_flush += completed(&part, &honours, melds)[WAYS_ALL];
    }
    WayLanes sums = completed(&numbers, &honours, melds);
    ways.all = ways.value_honour = sums[WAYS_ALL];
    ways.by_dora = sums[WAYS_BY_DORA];
    if (!(melded & ORPHAN_TYPES)) ways.simple = sums[WAYS_SIMPLE];
    if (!value_meld) {
        honours = honour_ways(sight, tiles, 0);
        ways.value_honour -= completed(&numbers, &honours, melds)[WAYS_ALL];
    }
    if (melded) return ways;
    ways.runs = sums[WAYS_RUNS];
    ways.seven_pairs = seven_pairs_ways(sight, tiles);
    return ways;
}

float tsr_ri_promise(const Ways *ways, bool open) {
    /* An open hand may yet find a yaku that is not counted here. */
    float regular = (open ? 0.05F : 1) * ways->all + 0.6F * (ways->simple + ways->runs) +
                    0.8F * ways->value_honour + 1.5F * ways->half_flush;
    float by_dora = ways->all > 0 ? ways->by_dora / ways->all : 1;
    return logarithm(by_dora * (regular + 1.5F * ways->seven_pairs));
}
