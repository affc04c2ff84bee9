#include <math.h>

#include "base/exponential.h"
#include "learn/floats.h"
#include "riichi/train/gradient.h"

static float chance_of(float logit) {
    return 1 / (1 + expf(-logit));
}

static float log_loss(float chance, float target) {
    return -target * logf(chance + 1e-9F) - (1 - target) * logf(1 - chance + 1e-9F);
}

static float opponent_loss(const OpponentTarget *target, float *outputs) {
    float sized = sum_chances(target->sizes, LOSS_SIZES),
          chance = chance_of(outputs[OPPONENT_ANSWER]);
    float *sizes = outputs + OPPONENT_SIZES;
    outputs[OPPONENT_ANSWER] = chance - target->answer;
    softmax(sizes, LOSS_SIZES);
    for (int i = 0; i < LOSS_SIZES; i++)
        sizes[i] = sized * sizes[i] - target->sizes[i];
    outputs[OPPONENT_YAKUMAN] =
        (sized + target->yakuman) * chance_of(outputs[OPPONENT_YAKUMAN] + YAKUMAN_LOGIT) -
        target->yakuman;
    outputs[OPPONENT_NEAR] =
        target->near == UNKNOWN ? 0 : chance_of(outputs[OPPONENT_NEAR]) - target->near;
    for (int i = 0; i < OPPONENT_OUTPUTS; i++)
        outputs[i] *= target->weight;
    return target->weight * log_loss(chance, target->answer);
}

static float standings_loss(const StandingsTarget *target, float *outputs) {
    float total = 0, loss = 0;
    softmax(outputs, SEATS);
    for (int i = 0; i < SEATS; i++)
        total += outputs[i] *= target->prior[i];
    for (int i = 0; i < SEATS; i++) {
        outputs[i] = outputs[i] / total - target->places[i];
        loss += outputs[i] * outputs[i];
    }
    /* The score is far noisier than the places. */
    outputs[STANDINGS_SCORE] = 0.03F * (outputs[STANDINGS_SCORE] - target->score / SCORE_SCALE);
    return loss;
}

static float wall_loss(const WallTarget *target, float *outputs) {
    float loss = 0, tiles = 1e-9F;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        float chance = chance_of(outputs[type]), unseen = target->unseen[type];
        if (unseen > 0) loss += unseen * log_loss(chance, target->in_wall[type] / unseen);
        tiles += unseen;
        outputs[type] = 0.2F * (unseen * chance - target->in_wall[type]);
    }
    return loss / tiles;
}

/* Poisson's, less a constant, so that it is 1 for each discard where the model knows nothing. */
static float ron_loss(const RonTarget *target, float *outputs) {
    float logarithm = clamp(outputs[0], -8, 4), expected = target->by_chance * expf(logarithm);
    outputs[0] = expected - target->discarded;
    return expected - target->discarded * logarithm;
}

/* Where a few points decide a place, gains are many units, and so is their noise. Those hands must
 * not drown out the rest. */
static float gain_weight(const ValueTarget *target, const float *chances) {
    float mean = sum_sizes(target->gains, chances, OUTCOMES), variance = 0;
    for (int i = 0; i < OUTCOMES; i++)
        variance += chances[i] * (target->gains[i] - mean) * (target->gains[i] - mean);
    float usual = 4;
    for (int i = 0; i < WIN_SIZES; i++)
        usual += chances[OWN_WIN + i] * 1.5e-6F * win_sizes[i] * win_sizes[i];
    return variance > usual ? usual / variance : 1;
}

static const float GAIN_WEIGHT = 0.7F, FEEDING_WEIGHT = 3;

/* The chances are learned by cross-entropy, and the value that they come to by its square error. */
static float value_loss(const Sample *sample, bool has_rest, Outputs *outputs) {
    enum { GAIN = OUTCOMES, FIGURES };
    float errors[MOST_QUESTIONS][FIGURES], mean[FIGURES] = {0}, share = 1 / (float)sample->count;
    for (int i = 0; i < sample->count; i++) {
        const ValueTarget *target = sample->targets[i];
        float *chances = outputs[i];
        softmax(chances, OUTCOMES);
        bool has_stick = target->prospect.chances[STICK_LOST] != UNKNOWN;
        chances[STICK_LOST] = has_stick ? chance_of(chances[STICK_LOST]) : 0;
        float gain = sum_sizes(target->gains, chances, PROSPECT_FIGURES) +
                     (has_rest ? REST_SCALE * chances[VALUE_REST] : 0);
        bool has_chances = target->prospect.chances[0] != UNKNOWN;
        for (int j = 0; j < OUTCOMES; j++)
            errors[i][j] = has_chances ? chances[j] - target->prospect.chances[j] : 0;
        errors[i][GAIN] = clamp(gain - target->gain, -40, 40);
        for (int j = 0; j < FIGURES; j++)
            mean[j] += share * errors[i][j];
    }
    float weight = gain_weight(sample->targets[0], outputs[0]), loss = 0;
    for (int i = 0; i < sample->count; i++) {
        const ValueTarget *target = sample->targets[i];
        float *chances = outputs[i], *error = errors[i], apart = error[GAIN] - mean[GAIN];
        loss += sample->count > 1 ? 2 * apart * apart / (float)(sample->count - 1)
                                  : mean[GAIN] * mean[GAIN];
        for (int j = 0; j < FIGURES; j++)
            error[j] =
                sample->weight * share * mean[j] + sample->contrast_weight * (error[j] - mean[j]);
        float pull = GAIN_WEIGHT * weight * error[GAIN],
              middle = sum_sizes(target->gains, chances, OUTCOMES);
        for (int j = 0; j < OUTCOMES; j++)
            chances[j] = error[j] + pull * chances[j] * (target->gains[j] - middle);
        float stick = chances[STICK_LOST];
        if (stick > 0)
            chances[STICK_LOST] =
                sample->weight * share * (stick - target->prospect.chances[STICK_LOST]) +
                pull * stick * (1 - stick) * target->gains[STICK_LOST];
        chances[VALUE_REST] = pull * REST_SCALE;
        float feeding = clamp(REST_SCALE * chances[VALUE_FEEDING] - target->feeding, -20, 20);
        chances[VALUE_FEEDING] = target->feeding == UNKNOWN ? 0 : FEEDING_WEIGHT * weight * feeding;
    }
    return loss * weight;
}

float sample_loss(const Sample *sample, int output_count, Outputs *outputs) {
    if (sample_traits[sample->kind].model == VALUE_MODEL)
        return value_loss(sample, output_count > VALUE_REST, outputs);
    float loss = 0;
    for (int i = 0; i < sample->count; i++) {
        const void *target = sample->targets[i];
        loss += sample->kind == OPPONENT_SAMPLES    ? opponent_loss(target, outputs[i])
                : sample->kind == STANDINGS_SAMPLES ? standings_loss(target, outputs[i])
                : sample->kind == RON_SAMPLES       ? ron_loss(target, outputs[i])
                                                    : wall_loss(target, outputs[i]);
    }
    return loss;
}
