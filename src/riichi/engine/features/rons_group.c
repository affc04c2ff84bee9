/* A tenpai hand's chance to win, with the ron model's word on how readily its waits come out. */
#include <math.h>

#include "riichi/engine/features/groups.h"

typedef struct {
    char each_turn[POSTURES][3], in_all[POSTURES][2];
} Rows;

static void describe(const Subject *subject, Inputs *inputs) {
    const Observation *seen = subject->seen;
    const Afterstate *after = subject->after;
    if (after->shanten) return;
    const Waits *waits = &subject->outlook->waits;
    int posture = posture_of(after);
    float gain = mean_win_gain(subject->situation, waits, after->riichi);
    float ron = subject->ron_chance * (float)(player_count(&seen->state->rules) - 1);
    float tsumo = (after->open ? waits->yaku_live : waits->live) / (float)seen->unseen_tiles;
    float hit = (ron + tsumo) / (1 + (ron + tsumo) / 2);
    float goes_on = (1 - hit) * turn_survives(&subject->situation->threats), wins = 0;
    for (int draws = draws_left(seen->state, after); draws > 0; draws--)
        wins = hit + goes_on * wins;
    FEATURE(each_turn[posture][0], 6 * ron);
    FEATURE(each_turn[posture][1], 2 * sqrtf(ron));
    FEATURE(each_turn[posture][2], 6 * ron * gain);
    FEATURE(in_all[posture][0], 2 * wins);
    FEATURE(in_all[posture][1], 2 * wins * gain);
}

const FeatureGroup tsr_ri_rons_group = {{"rons", sizeof(Rows)}, NULL, describe};
