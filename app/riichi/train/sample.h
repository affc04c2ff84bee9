/* What self-play hands to learning: a model's inputs, and what it should have said. A sample is a
 * few questions that share some inputs, such as the candidates of one decision. */
#ifndef APP_RIICHI_TRAIN_SAMPLE_H
#define APP_RIICHI_TRAIN_SAMPLE_H

#include "riichi/engine/features/groups.h"

typedef enum {
    OPPONENT_SAMPLES,
    VALUE_SAMPLES,      /* one hand, from a trajectory */
    COMPARISON_SAMPLES, /* several, from paired rollouts or the exact search */
    STANDINGS_SAMPLES,
    WALL_SAMPLES,
    RON_SAMPLES,
    SAMPLE_KINDS,
} SampleKind;

enum { MOST_QUESTIONS = 8, UNKNOWN = -9 };

/* Each kind's target for one question. They hold nothing but floats. */

typedef struct {
    float answer;
    float sizes[LOSS_SIZES], yakuman; /* they add up to 1 if there is a win, and otherwise to 0 */
    float near;                       /* or UNKNOWN */
    float weight;
} OpponentTarget;

typedef struct {
    /* With UNKNOWN for a stick that cannot be lost, and for the first chance if none is known. */
    Prospect prospect;
    float gains[PROSPECT_FIGURES]; /* what each figure is worth, in units */
    float gain;                    /* the hand's whole value, likewise */
    float feeding; /* the part of that which a call of its discard made, or UNKNOWN */
} ValueTarget;

typedef struct {
    float prior[SEATS], places[SEATS];
    float score; /* over the prior's */
} StandingsTarget;

typedef struct {
    float unseen[TESSERA_MJ_TYPES], in_wall[TESSERA_MJ_TYPES];
} WallTarget;

typedef struct {
    float by_chance, discarded; /* copies of a type */
} RonTarget;

typedef struct {
    Model model;
    size_t target_size;
} SampleTraits;

extern const SampleTraits sample_traits[SAMPLE_KINDS];

typedef struct {
    const Input *items;
    int count;
} InputList;

/* It borrows its inputs and targets. */
typedef struct {
    SampleKind kind;
    int count;
    float weight;          /* of the questions' mean error */
    float contrast_weight; /* of how each one's error differs from that */
    InputList shared, inputs[MOST_QUESTIONS];
    const void *targets[MOST_QUESTIONS];
} Sample;

static inline InputList list_inputs(const Inputs *inputs) {
    return (InputList){inputs->items, inputs->count};
}

static inline void sample_ask(Sample *sample, const Inputs *inputs, const void *target) {
    sample->inputs[sample->count] = list_inputs(inputs);
    sample->targets[sample->count++] = target;
}

/* Packed, a sample is words of four bytes: its kind, its count and the number of shared inputs in
 * one; the two weights; the shared inputs; then each question's number of inputs, target and inputs. */
enum {
    LONGEST_SAMPLE = 3 + MOST_INPUTS + MOST_QUESTIONS * (1 + sizeof(WallTarget) / 4 + MOST_INPUTS),
};

/* Both give the packed sample's end. */
uint32_t *sample_pack(const Sample *sample, uint32_t *words);
const uint32_t *sample_unpack(const uint32_t *words, Sample *sample);

/* Whoever makes samples hands each to one of these. */
typedef struct {
    void (*take)(void *context, const Sample *sample);
    void *context;
} SampleSink;

/* The latest samples of one kind, packed. */
typedef struct {
    uint32_t *words;
    size_t word_capacity, capacity;
    size_t *starts; /* of each sample, in a ring of `capacity` */
    uint64_t first, added;
    size_t end;
} Replay;

/* False if memory runs out. */
bool replay_create(Replay *replay, size_t samples, size_t words);
void replay_free(Replay *replay);
void replay_add(Replay *replay, const Sample *sample);

/* `index` is from `first` to before `added`. */
static inline const uint32_t *replay_sample(const Replay *replay, uint64_t index) {
    return replay->words + replay->starts[index % replay->capacity];
}

#endif
