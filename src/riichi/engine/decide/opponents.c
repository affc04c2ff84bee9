#include "riichi/engine/decide/opponents.h"

#include "base/exponential.h"

/* Gives the chance that the answer is yes. */
static float read_answer(const Evaluator *evaluator, const Outputs outputs, float sizes[LOSS_SIZES],
                         float *yakuman) {
    memcpy(sizes, outputs + OPPONENT_SIZES, LOSS_SIZES * sizeof *sizes);
    softmax(sizes, LOSS_SIZES);
    *yakuman = evaluator->shape->outputs > OPPONENT_YAKUMAN
                   ? logistic(outputs[OPPONENT_YAKUMAN] + YAKUMAN_LOGIT)
                   : 0;
    return logistic(outputs[OPPONENT_ANSWER]);
}

static void order_threats(const TesseraRiState *state, Threats *threats) {
    float weights[OPPONENTS];
    for (int i = 0; i < OPPONENTS; i++) {
        weights[i] = threats->of[i].tenpai * (2000 + threat_points(state, &threats->of[i]));
        int place = i;
        for (; place && weights[threats->order[place - 1]] < weights[i]; place--)
            threats->order[place] = threats->order[place - 1];
        threats->order[place] = i;
    }
}

bool tsr_ri_read_opponents(const Observation *seen, const TesseraRiNetwork *network,
                           TesseraPath path, Opponents *opponents, Threats *threats) {
    bool sound = true;
    opponents->network = network;
    opponents->count = player_count(&seen->state->rules) - 1;
    for (int i = 0; i < OPPONENTS; i++) {
        Threat *threat = &threats->of[i];
        Evaluator *evaluator = &opponents->evaluators[i];
        threat->seat = opponent_seat(&seen->state->rules, seen->seat, i);
        if (i == opponents->count) {
            *threat = (Threat){.seat = threat->seat};
            break;
        }
        opponents->tells[i] = tsr_ri_find_tells(seen, threat->seat);
        Subject subject = {.seen = seen, .tells = &opponents->tells[i], .type = TESSERA_MJ_NONE};
        Inputs shared, inputs;
        Outputs outputs;
        tsr_ri_describe_shared(network, OPPONENT_MODEL, &subject, &shared);
        tsr_ri_describe_each(network, OPPONENT_MODEL, &subject, &inputs);
        tsr_ri_evaluator_start(evaluator, network, OPPONENT_MODEL, path, &shared);
        tsr_ri_evaluate(evaluator, &inputs, 1, &outputs);
        sound &= !shared.refused && !inputs.refused;
        threat->live_suji = subject.tells->live_suji;
        threat->tenpai = read_answer(evaluator, outputs, threat->sizes, &threat->yakuman);
        threat->near =
            evaluator->shape->outputs > OPPONENT_NEAR ? logistic(outputs[OPPONENT_NEAR]) : 0;
        if (seen->state->players[threat->seat].riichi) threat->tenpai = threat->near = 1;
        if (shows_yakuman(&seen->state->players[threat->seat])) threat->yakuman = 1;
    }
    order_threats(seen->state, threats);
    return sound;
}

/* With no copy in the hand only thirteen orphans could win on it, and those have no melds. */
static bool is_walled_honour(const Observation *seen, const Tells *tells, int type) {
    return type_is_honour(type) && !seen->unseen[type] && tells->melds;
}

static bool read_hits(const Observation *seen, const Opponents *opponents, int index,
                      TesseraMjTypes types, Threat *threat) {
    const Evaluator *evaluator = &opponents->evaluators[index];
    Subject subject = {.seen = seen, .tells = &opponents->tells[index]};
    bool sound = true, shown = shows_yakuman(&seen->state->players[threat->seat]);
    while (types) {
        Inputs inputs[BATCH_SIZE];
        Outputs outputs[BATCH_SIZE];
        int asked[BATCH_SIZE], count = 0;
        while (types && count < BATCH_SIZE) {
            int type = subject.type = pop_bit(&types);
            if (subject.tells->safe >> type & 1 || is_walled_honour(seen, subject.tells, type)) {
                threat->hit[type] = threat->hit_yakuman[type] = 0;
                memcpy(threat->hit_sizes[type], threat->sizes, sizeof threat->sizes);
                continue;
            }
            tsr_ri_describe_each(opponents->network, OPPONENT_MODEL, &subject, &inputs[count]);
            sound &= !inputs[count].refused;
            asked[count++] = type;
        }
        if (count) tsr_ri_evaluate(evaluator, inputs, count, outputs);
        for (int i = 0; i < count; i++) {
            threat->hit[asked[i]] = read_answer(evaluator, outputs[i], threat->hit_sizes[asked[i]],
                                                &threat->hit_yakuman[asked[i]]);
            if (shown) threat->hit_yakuman[asked[i]] = 1;
        }
    }
    return sound;
}

bool tsr_ri_read_danger(const Observation *seen, const Opponents *opponents, TesseraMjTypes types,
                        Threats *threats) {
    bool sound = true;
    for (int i = 0; i < opponents->count; i++)
        sound &= read_hits(seen, opponents, i, types, &threats->of[i]);
    while (types) {
        int type = pop_bit(&types);
        float passes = 1;
        for (int i = 0; i < OPPONENTS; i++)
            passes *= 1 - threats->of[i].tenpai * threats->of[i].hit[type];
        threats->danger[type] = 1 - passes;
    }
    return sound;
}

bool tsr_ri_read_wall(Observation *seen, const TesseraRiNetwork *network, TesseraPath path) {
    if (!network_has(network, WALL_MODEL)) return true;
    Subject subject = {.seen = seen};
    Inputs shared, inputs;
    Evaluator evaluator;
    Outputs outputs;
    tsr_ri_describe_shared(network, WALL_MODEL, &subject, &shared);
    tsr_ri_describe_each(network, WALL_MODEL, &subject, &inputs);
    tsr_ri_evaluator_start(&evaluator, network, WALL_MODEL, path, &shared);
    tsr_ri_evaluate(&evaluator, &inputs, 1, &outputs);
    float total = 1e-9F;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        seen->in_wall[type] = logistic(outputs[type]);
        total += seen->in_wall[type] * (float)seen->unseen[type];
    }
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        seen->in_wall[type] *= (float)seen->unseen_tiles / total;
    return !shared.refused && !inputs.refused;
}
