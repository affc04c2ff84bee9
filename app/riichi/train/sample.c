#include "riichi/train/sample.h"

#include <stdlib.h>

const SampleTraits sample_traits[SAMPLE_KINDS] = {
    [OPPONENT_SAMPLES] = {OPPONENT_MODEL, sizeof(OpponentTarget)},
    [VALUE_SAMPLES] = {VALUE_MODEL, sizeof(ValueTarget)},
    [COMPARISON_SAMPLES] = {VALUE_MODEL, sizeof(ValueTarget)},
    [STANDINGS_SAMPLES] = {STANDINGS_MODEL, sizeof(StandingsTarget)},
    [WALL_SAMPLES] = {WALL_MODEL, sizeof(WallTarget)},
    [RON_SAMPLES] = {RON_MODEL, sizeof(RonTarget)},
};

static uint32_t *pack_bytes(uint32_t *words, const void *bytes, size_t size) {
    if (size) memcpy(words, bytes, size);
    return words + size / sizeof *words;
}

uint32_t *sample_pack(const Sample *sample, uint32_t *words) {
    *words++ = sample->kind | sample->count << 8 | sample->shared.count << 16;
    words = pack_bytes(words, &sample->weight, sizeof(float));
    words = pack_bytes(words, &sample->contrast_weight, sizeof(float));
    words = pack_bytes(words, sample->shared.items, sample->shared.count * sizeof(Input));
    for (int i = 0; i < sample->count; i++) {
        *words++ = sample->inputs[i].count;
        words = pack_bytes(words, sample->targets[i], sample_traits[sample->kind].target_size);
        words = pack_bytes(words, sample->inputs[i].items, sample->inputs[i].count * sizeof(Input));
    }
    return words;
}

const uint32_t *sample_unpack(const uint32_t *words, Sample *sample) {
    sample->kind = words[0] & 0xFF;
    sample->count = (int)(words[0] >> 8 & 0xFF);
    memcpy(&sample->weight, words + 1, sizeof(float));
    memcpy(&sample->contrast_weight, words + 2, sizeof(float));
    sample->shared = (InputList){(const Input *)(words + 3), (int)(words[0] >> 16)};
    words += 3 + sample->shared.count;
    for (int i = 0; i < sample->count; i++) {
        int count = (int)*words++;
        sample->targets[i] = words;
        words += sample_traits[sample->kind].target_size / sizeof *words;
        sample->inputs[i] = (InputList){(const Input *)words, count};
        words += count;
    }
    return words;
}

bool replay_create(Replay *replay, size_t samples, size_t words) {
    words += 2 * (size_t)LONGEST_SAMPLE;
    *replay = (Replay){.words = malloc(words * sizeof *replay->words),
                       .word_capacity = words,
                       .capacity = samples,
                       .starts = malloc(samples * sizeof *replay->starts)};
    return replay->words && replay->starts;
}

void replay_free(Replay *replay) {
    free(replay->words);
    free(replay->starts);
}

/* Drops the oldest samples while they start from `from` to before `to`. */
static void make_room(Replay *replay, size_t from, size_t to) {
    while (replay->first < replay->added) {
        size_t start = replay->starts[replay->first % replay->capacity];
        if (start < from || start >= to) return;
        replay->first++;
    }
}

void replay_add(Replay *replay, const Sample *sample) {
    if (replay->end + LONGEST_SAMPLE > replay->word_capacity) {
        make_room(replay, replay->end, replay->word_capacity);
        replay->end = 0;
    }
    make_room(replay, replay->end, replay->end + LONGEST_SAMPLE);
    replay->first += replay->added - replay->first == replay->capacity;
    replay->starts[replay->added++ % replay->capacity] = replay->end;
    replay->end = (size_t)(sample_pack(sample, replay->words + replay->end) - replay->words);
}
