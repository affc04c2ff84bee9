#include <string.h>

#include "riichi/engine/judge.h"

#define SAY(field, value) inputs_add(inputs, JUDGE_ROW(field), (float)(value))

static float threat_points(const Scene *scene, const Threat *threat) {
    return sum_sizes(loss_sizes, threat->sizes, LOSS_SIZES) *
           dealer_factor(scene->sight.state, threat->seat);
}

static void describe_threats(Scene *scene, Inputs *inputs) {
    const TesseraRiState *state = scene->sight.state;
    float weights[OPPONENTS];
    int riichi = 0;
    for (int i = 0; i < OPPONENTS; i++) {
        const Threat *threat = &scene->threats.of[i];
        weights[i] = threat->ready * (2000 + threat_points(scene, threat));
        int place = i;
        for (; place && weights[scene->order[place - 1]] < weights[i]; place--)
            scene->order[place] = scene->order[place - 1];
        scene->order[place] = i;
    }
    for (int place = 0; place < OPPONENTS; place++) {
        const Threat *threat = &scene->threats.of[scene->order[place]];
        const TesseraRiPlayer *player = &state->players[threat->seat];
        SAY(threat_ready[place], 2 * threat->ready);
        SAY(threat_riichi[place], player->riichi);
        SAY(threat_points[place], threat->ready * threat_points(scene, threat) / 6000);
        SAY(threat_dealer[place], threat->ready * (threat->seat == dealer_of(state)));
        SAY(threat_melds[place], player->meld_count * 0.5F);
        if (!place) SAY(threat_lines, threat->ready * 6 / (float)(threat->live_lines + 3));
        if (!place) SAY(threat_ippatsu, player->ippatsu);
        riichi += player->riichi;
    }
    SAY(riichi_count[riichi], 1);
}

/* The stakes say how the player will go on: pushing, folding, or holding out for a big hand. */
static void describe_stakes(Scene *scene, Inputs *inputs) {
    static const int told[STAKE_FIGURES] = {OWN_WIN,         OWN_WIN + 2, OWN_WIN + 4,
                                            OWN_WIN + 6,     DEAL_IN,     DEAL_IN + 2,
                                            OTHER_DRAWS_WIN, ENDS_READY,  ENDS_NOT_READY};
    const Places *after = scene->payoffs.after;
    float swing = places_value(after[OWN_WIN + 4] + after[OWN_WIN + 6] - after[DEAL_IN + 2] -
                                   after[DEAL_IN + 3],
                               scene->points);
    float least = 1e-4F * (scene->points[0] - scene->points[SEATS - 1]);
    scene->unit = (swing > 0 ? swing / 50 : 0) + least;
    for (int i = 0; i < STAKE_FIGURES; i++) {
        float gain = places_value(after[told[i]] - after[OTHER_DEALS_IN], scene->points);
        SAY(stakes[i], gain / (8 * scene->unit));
    }
}

static void count_shunned(Scene *scene) {
    const TesseraMjTypes not_nines = (TesseraMjTypes)0xFF * 0x40201;
    memset(scene->shunned, 0, sizeof scene->shunned);
    for (int i = 0; i < OPPONENTS; i++) {
        TesseraMjTypes thrown = scene->sight.state->players[scene->threats.of[i].seat].discarded;
        thrown |= (thrown & not_nines) << 1 | (thrown >> 1 & not_nines);
        while (thrown)
            scene->shunned[pop_bit(&thrown)]++;
    }
}

void tsr_ri_describe_scene(Scene *scene, Inputs *inputs) {
    const TesseraRiState *state = scene->sight.state;
    SAY(dealer[scene->sight.seat == dealer_of(state)], 1);
    SAY(wall, state->wall / 35.0F);
    SAY(indicators, state->quads);
    count_shunned(scene);
    tsr_ri_keep_ways(&scene->sight, &state->players[scene->sight.seat].concealed, &scene->ways);
    describe_threats(scene, inputs);
    describe_stakes(scene, inputs);
}
