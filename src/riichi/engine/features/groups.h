/* The models' inputs, as named groups. A group's file has a struct `Rows`, with a byte for each of
 * its rows, and says which apply:
 *
 *     typedef struct {
 *         char honba[4], sticks;
 *     } Rows;
 *
 *     static void describe(const Subject *subject, Inputs *inputs) {
 *         FEATURE(honba[min_int(subject->seen->state->counters, 3)], 1);
 *         FEATURE(sticks, subject->seen->state->sticks * 0.5F);
 *     }
 *
 * A released group never changes, since networks have learned what its rows mean. */
#ifndef TSR_RIICHI_ENGINE_FEATURES_GROUPS_H
#define TSR_RIICHI_ENGINE_FEATURES_GROUPS_H

#include <stddef.h>

#include "base/lanes.h"
#include "riichi/course.h"
#include "riichi/engine/features/hand.h"
#include "riichi/engine/features/tells.h"
#include "riichi/engine/features/ways.h"
#include "riichi/engine/network/network.h"

/* Each model's groups, in the order of their rows. NAME_group.c defines each. Add only at an end. */
// clang-format off
#define OPPONENT_GROUPS(GROUP) GROUP(opponent) GROUP(tile) GROUP(rare_waits) GROUP(sanma_waits)
#define VALUE_GROUPS(GROUP)                                                                        \
    GROUP(table) GROUP(progress) GROUP(outlook) GROUP(ways) GROUP(shapes) GROUP(safety)            \
    GROUP(stakes) GROUP(yaku_ways) GROUP(solo_values) GROUP(feeding) GROUP(idle_tiles)             \
    GROUP(variants) GROUP(rons)
#define STANDINGS_GROUPS(GROUP) GROUP(scores)
#define WALL_GROUPS(GROUP) GROUP(rivers)
#define RON_GROUPS(GROUP) GROUP(ron_tile) GROUP(own_wait)
// clang-format on

typedef enum {
    OPPONENT_MODEL,
    VALUE_MODEL,
    STANDINGS_MODEL,
    WALL_MODEL,
    SECOND_VALUE_MODEL, /* as the first, from other starting weights */
    RON_MODEL, /* the logarithm of how much likelier than by chance a tile is the next discard */
    MODELS,
} Model;

/* Each model's outputs. Those of a chance are logits. */
enum {
    /* Asked of no tile, whether the hand is tenpai; of a tile, whether a tenpai hand wins on it. */
    OPPONENT_ANSWER = 0,
    OPPONENT_SIZES,
    OPPONENT_YAKUMAN = OPPONENT_SIZES + LOSS_SIZES,
    OPPONENT_NEAR,
    OPPONENT_OUTPUTS,

    /* After a Prospect's figures: what their payoffs leave out of the value, in units. */
    VALUE_REST = PROSPECT_FIGURES,
    /* The part of the value that comes of others' calling the discard. Training alone asks it. */
    VALUE_FEEDING,
    VALUE_OUTPUTS,

    /* After the logarithm of a factor for each place: the same for the score, in thousands. */
    STANDINGS_SCORE = SEATS,
    STANDINGS_OUTPUTS,
};

/* So that outputs near zero are a fair start. */
static const float YAKUMAN_LOGIT = -6, REST_SCALE = 0.5F, SCORE_SCALE = 2;

/* A network's settings. */
enum {
    WAYS_LEAN,      /* the most that a hand's promise moves its value, in points for a sure win */
    SECOND_OPINION, /* 1 once the second value network has learned enough to be asked */
    THREE_PLAYERS,  /* 1 if that is the game that it has learned */
    SETTINGS,
};

/* What a model is asked about. Only its own fields are set. */
typedef struct {
    const Observation *seen; /* for all but the standings model */

    const Tells *tells;
    int type; /* or TESSERA_MJ_NONE */

    const Situation *situation;
    const Afterstate *after;
    const Outlook *outlook;
    const Ways *ways; /* NULL in riichi */
    float ron_chance; /* on each discard */

    const TesseraRiRules *rules;
    const Standing *standing; /* before a deal */
    int seat;
    Places prior; /* what the scores alone suggest */
} Subject;

typedef void Describe(const Subject *subject, Inputs *inputs);

typedef struct {
    Part part;
    /* Either may be NULL. The first tells what all the tiles or hands of a decision share. */
    Describe *shared, *each;
} FeatureGroup;

#define DECLARE_GROUP(name) extern const FeatureGroup tsr_ri_##name##_group;
OPPONENT_GROUPS(DECLARE_GROUP)
VALUE_GROUPS(DECLARE_GROUP)
STANDINGS_GROUPS(DECLARE_GROUP)
WALL_GROUPS(DECLARE_GROUP)
RON_GROUPS(DECLARE_GROUP)

/* The sanitizers also check each index against its own array. */
#ifdef TSR_INSTRUMENTED
#define CHECKED_ROW(field)                                                                         \
    __extension__({                                                                                \
        static const volatile Rows zeros;                                                          \
        __builtin_offsetof(Rows, field) + (size_t)zeros.field;                                     \
    })
#else
#define CHECKED_ROW(field) __builtin_offsetof(Rows, field)
#endif

#define FEATURE(field, value) inputs_add(inputs, CHECKED_ROW(field), sizeof(Rows), (float)(value))

#define FAIL_FEATURE(error)                                                                        \
    FAIL(error, TESSERA_BAD_INPUT, "a position took one of the engine's features out of its bounds")

extern const Catalogue tsr_ri_catalogue;
/* Every model and group that there is, at the widths that a new network gets. */
NetworkPlan tsr_ri_newest_plan(void);

/* Some groups need work that a network without them can skip. */
bool tsr_ri_has_group(const TesseraRiNetwork *network, Model model, const FeatureGroup *group);

/* Each sets `inputs` from the groups that the network's model has. */
void tsr_ri_describe_shared(const TesseraRiNetwork *network, Model model, const Subject *subject,
                            Inputs *inputs);
void tsr_ri_describe_each(const TesseraRiNetwork *network, Model model, const Subject *subject,
                          Inputs *inputs);

#endif
