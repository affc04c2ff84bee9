/* The trainer's float models against slopes by differences and the engine's integer ones, and a
 * short run that learns. */
#include <math.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "base/exponential.h"
#include "riichi/engine/networks.h"
#include "riichi/train/gradient.h"
#include "riichi/train/trainer.h"
#include "support/check.h"

static TesseraRiNetwork builtin_room;
static const TesseraRiNetwork *builtin;
static RiichiLearner learner; /* it starts from the built-in network */
static Replay replays[SAMPLE_KINDS];

static void keep(void *context, const Sample *sample) {
    (void)context;
    replay_add(&replays[sample->kind], sample);
}

static Sample sample_at(SampleKind kind, uint64_t index) {
    Sample sample;
    sample_unpack(replay_sample(&replays[kind], index), &sample);
    return sample;
}

static const ModelShape *model_for(const RiichiLearner *owner, SampleKind kind) {
    return &owner->shape.models[sample_traits[kind].model];
}

/* Samples from games that no run here sees. */
static int set_up(void **state) {
    (void)state;
    builtin = tsr_ri_builtin_network(false, &builtin_room);
    assert_ok(riichi_learner_start(&learner, tsr_ri_newest_plan(), builtin, NULL));
    TesseraRiNetwork *network = tsr_ri_network_of_weights(&learner.shape, learner.weights);
    static SelfPlay play = {.sink = {keep, NULL}};
    Pool pool = {.network = network};
    play.pool = &pool;
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        assert_true(replay_create(&replays[kind], 10000, 1 << 22));
    for (int game = 0; replays[COMPARISON_SAMPLES].added < 200; game++)
        assert_true(self_play_riichi(&play, random_start(77, game)));
    play.pool = NULL;
    tessera_ri_network_free(network);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        replay_free(&replays[kind]);
    riichi_learner_free(&learner);
    return 0;
}

static Inputs inputs_of(InputList list) {
    Inputs inputs = {.count = list.count};
    memcpy(inputs.items, list.items, list.count * sizeof(Input));
    return inputs;
}

static void engine_outputs(const TesseraRiNetwork *network, const Sample *sample,
                           Outputs *outputs) {
    Evaluator evaluator;
    Inputs inputs = inputs_of(sample->shared);
    tsr_ri_evaluator_start(&evaluator, network, sample_traits[sample->kind].model,
                           TESSERA_PATH_FASTEST, &inputs);
    for (int i = 0; i < sample->count; i++) {
        inputs = inputs_of(sample->inputs[i]);
        tsr_ri_evaluate(&evaluator, &inputs, 1, &outputs[i]);
    }
}

static float engine_loss(const TesseraRiNetwork *network, const Sample *sample) {
    Outputs outputs[MOST_QUESTIONS];
    engine_outputs(network, sample, outputs);
    return sample_loss(sample, network->shape.models[sample_traits[sample->kind].model].outputs,
                       outputs);
}

/* So nothing overflows the integers, in the built-in network or in a copy of it. */
TEST(the_engine_computes_what_the_floats_do) {
    TesseraRiNetwork *network = tsr_ri_network_of_weights(&learner.shape, learner.weights);
    for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
        assert_true(replays[kind].added > 0);
        for (uint64_t i = 0; i < replays[kind].added; i += 3) {
            Sample sample = sample_at(kind, i);
            float loss =
                sample_gradient_portable(model_for(&learner, kind), learner.weights, &sample, NULL);
            assert_float_equal(sqrtf(engine_loss(network, &sample)), sqrtf(loss), 0.05);
        }
    }
    tessera_ri_network_free(network);
}

TEST(new_groups_and_units_start_at_zero) {
    size_t length;
    char *file = read_test_file("tests/cases/released-0.2.0/riichi-engine/built-in.net", &length);
    TesseraRiNetwork *old;
    assert_ok(tessera_ri_network_create(file, length, &old, NULL));
    RiichiLearner grown = {0};
    assert_ok(riichi_learner_start(&grown, tsr_ri_newest_plan(), old, NULL));
    assert_true(grown.shape.models[VALUE_MODEL].layers->width >
                old->shape.models[VALUE_MODEL].layers->width);
    TesseraRiNetwork *network = tsr_ri_network_of_weights(&grown.shape, grown.weights);
    for (int kind = OPPONENT_SAMPLES; kind <= COMPARISON_SAMPLES; kind++)
        for (uint64_t i = 0; i < 50; i++) {
            Sample sample = sample_at(kind, i), known = sample;
            int rows = old->shape.models[sample_traits[kind].model].layers->rows;
            while (known.shared.count && known.shared.items[known.shared.count - 1].row >= rows)
                known.shared.count--;
            for (InputList *list = known.inputs; list < known.inputs + known.count; list++)
                while (list->count && list->items[list->count - 1].row >= rows)
                    list->count--;
            assert_true(engine_loss(network, &sample) == engine_loss(old, &known));
        }
    riichi_learner_free(&grown);
    tessera_ri_network_free(network);
    tessera_ri_network_free(old);
    free(file);
}

/* With only an answer to learn, the opponent model's loss is the whole of what its gradient lowers. */
TEST(the_gradient_is_the_slope_of_the_loss) {
    RiichiLearner fresh = {.seed = 5};
    assert_ok(riichi_learner_start(&fresh, tsr_ri_newest_plan(), NULL, NULL));
    Sample sample = sample_at(OPPONENT_SAMPLES, 100);
    const OpponentTarget target = {.near = UNKNOWN, .weight = 1};
    sample.inputs[1] = sample_at(OPPONENT_SAMPLES, 101).inputs[0];
    sample.targets[0] = sample.targets[1] = &target;
    sample.count = 2;
    const ModelShape *model = model_for(&fresh, OPPONENT_SAMPLES);
    float *gradient = fresh.mean_gradient, *weights = fresh.weights;
    float loss = sample_gradient_portable(model, weights, &sample, gradient);
    int checked = 0;
    for (size_t i = 0; i < fresh.shape.weight_count; i++) {
        if (fabsf(gradient[i]) < 0.004F) continue;
        const float weight = weights[i], step = 0.001F;
        weights[i] = weight + step;
        float up = sample_gradient_portable(model, weights, &sample, NULL);
        weights[i] = weight - step;
        float down = sample_gradient_portable(model, weights, &sample, NULL);
        weights[i] = weight;
        /* A step may switch a unit on or off, which bends the loss on that side alone. */
        float above = (up - loss) / step - gradient[i], below = (loss - down) / step - gradient[i];
        assert_true(fminf(fabsf(above), fabsf(below)) < 0.001F);
        checked++;
    }
    assert_true(checked > 100);
    riichi_learner_free(&fresh);
}

#ifdef TSR_HAVE_AVX2
static void compare_with_portable(SampleGradient *fast) {
    memset(learner.mean_gradient, 0, learner.shape.weight_count * sizeof(float));
    memset(learner.mean_square, 0, learner.shape.weight_count * sizeof(float));
    for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
        Sample sample = sample_at(kind, 7);
        const ModelShape *model = model_for(&learner, kind);
        sample_gradient_portable(model, learner.weights, &sample, learner.mean_gradient);
        fast(model, learner.weights, &sample, learner.mean_square);
    }
    for (size_t i = 0; i < learner.shape.weight_count; i++)
        assert_float_equal(learner.mean_gradient[i], learner.mean_square[i], 1e-4);
}
#endif

TEST(every_path_gives_one_gradient) {
#ifdef TSR_HAVE_AVX2
    if (!tsr_use_avx2(TESSERA_PATH_FASTEST)) skip();
    compare_with_portable(sample_gradient_avx2);
    if (tsr_use_avx512(TESSERA_PATH_FASTEST)) compare_with_portable(sample_gradient_avx512);
#else
    skip();
#endif
}

/* The search's values are on no common scale with the networks', so only their gaps may teach. */
TEST(the_exact_search_teaches_only_gaps) {
    const ModelShape *model = model_for(&learner, COMPARISON_SAMPLES);
    size_t size = learner.shape.weight_count * sizeof(float);
    float *gradients[2] = {test_malloc(size), test_malloc(size)};
    int taught = 0;
    for (uint64_t index = 0; index < replays[COMPARISON_SAMPLES].added; index++) {
        Sample sample = sample_at(COMPARISON_SAMPLES, index);
        if (((const ValueTarget *)sample.targets[0])->prospect.chances[0] != UNKNOWN) continue;
        ValueTarget raised[MOST_QUESTIONS];
        memset(gradients[0], 0, size), memset(gradients[1], 0, size);
        float loss = sample_gradient_portable(model, learner.weights, &sample, gradients[0]);
        for (int i = 0; i < sample.count; i++) {
            raised[i] = *(const ValueTarget *)sample.targets[i];
            raised[i].gain += 3;
            sample.targets[i] = &raised[i];
        }
        sample_gradient_portable(model, learner.weights, &sample, gradients[1]);
        double length = 0, apart = 0;
        for (size_t i = 0; i < learner.shape.weight_count; i++) {
            length += pow(gradients[0][i], 2);
            apart += pow(gradients[0][i] - gradients[1][i], 2);
        }
        assert_true(length > 0 && apart < 1e-4 * length);

        /* A short step down the gradient closes some of the gaps' error. */
        for (size_t i = 0; i < learner.shape.weight_count; i++)
            gradients[1][i] = learner.weights[i] - gradients[0][i] * (float)(1e-4 / sqrt(length));
        assert_true(sample_gradient_portable(model, gradients[1], &sample, NULL) < loss);
        taught++;
    }
    assert_true(taught > 0);
    test_free(gradients[0]), test_free(gradients[1]);
}

TEST(a_replay_keeps_its_latest_samples_whole) {
    Replay replay;
    assert_true(replay_create(&replay, 40, 5000));
    uint32_t packed[LONGEST_SAMPLE];
    for (uint64_t added = 0; added < 200; added++) {
        Sample sample =
            sample_at(added % 50 < 45 ? OPPONENT_SAMPLES : COMPARISON_SAMPLES, added % 100);
        replay_add(&replay, &sample);
        assert_true(replay.first <= added && replay.added - replay.first <= 40);
        for (uint64_t i = replay.first; i < replay.added; i++) {
            sample = sample_at(i % 50 < 45 ? OPPONENT_SAMPLES : COMPARISON_SAMPLES, i % 100);
            size_t words = (size_t)(sample_pack(&sample, packed) - packed);
            assert_memory_equal(replay_sample(&replay, i), packed, words * sizeof *packed);
        }
    }
    assert_true(replay.first > 0);
    replay_free(&replay);
}

static double mean_loss(const RiichiLearner *owner, SampleKind kind) {
    double loss = 0;
    for (uint64_t i = 0; i < replays[kind].added; i++) {
        Sample sample = sample_at(kind, i);
        loss += sample_gradient_portable(model_for(owner, kind), owner->average, &sample, NULL);
    }
    return loss / (double)replays[kind].added;
}

/* The share of the variance in the chance to win that the value network leaves unexplained. */
static double unexplained_share(const TesseraRiNetwork *network) {
    double sum = 0, squares = 0, errors = 0, count = (double)replays[VALUE_SAMPLES].added;
    for (uint64_t i = 0; i < replays[VALUE_SAMPLES].added; i++) {
        Sample sample = sample_at(VALUE_SAMPLES, i);
        Outputs chances = {0};
        engine_outputs(network, &sample, &chances);
        softmax(chances, OUTCOMES);
        double win =
            sum_chances(((const ValueTarget *)sample.targets[0])->prospect.chances, WIN_SIZES);
        sum += win, squares += win * win, errors += pow(sum_chances(chances, WIN_SIZES) - win, 2);
    }
    return errors / (squares - sum * sum / count);
}

TEST(a_short_run_learns) {
#ifdef __SANITIZE_ADDRESS__
    skip(); /* it would take minutes, and test_riichi_train.py runs the same code */
#endif
    RiichiLearner fresh = {.seed = 5, .games = 1000, .rate = FULL_RATE};
    NetworkPlan plan = tsr_ri_newest_plan();
    plan.models[VALUE_MODEL].widths[0] = plan.models[SECOND_VALUE_MODEL].widths[0] = 64;
    assert_ok(riichi_learner_start(&fresh, plan, NULL, NULL));
    RiichiTrainer *trainer = riichi_trainer_create(&fresh, &(Pool){0}, 2);
    assert_non_null(trainer);
    double opponent = mean_loss(&fresh, OPPONENT_SAMPLES), wall = mean_loss(&fresh, WALL_SAMPLES);
    assert_true(unexplained_share(riichi_trainer_network(trainer)) > 1);
    while (fresh.games_done < 192)
        assert_ok(riichi_trainer_round(trainer, NULL));
    double unexplained = unexplained_share(riichi_trainer_network(trainer));
    print_message("losses %.3f and %.3f; unexplained %.2f\n",
                  mean_loss(&fresh, OPPONENT_SAMPLES) / opponent,
                  mean_loss(&fresh, WALL_SAMPLES) / wall, unexplained);
    assert_true(mean_loss(&fresh, OPPONENT_SAMPLES) < 0.5 * opponent);
    assert_true(mean_loss(&fresh, WALL_SAMPLES) < 0.97 * wall);
    assert_true(unexplained < 0.85);
    riichi_trainer_free(trainer);
    riichi_learner_free(&fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_computes_what_the_floats_do),
        cmocka_unit_test(new_groups_and_units_start_at_zero),
        cmocka_unit_test(the_gradient_is_the_slope_of_the_loss),
        cmocka_unit_test(every_path_gives_one_gradient),
        cmocka_unit_test(the_exact_search_teaches_only_gaps),
        cmocka_unit_test(a_replay_keeps_its_latest_samples_whole),
        cmocka_unit_test(a_short_run_learns),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
