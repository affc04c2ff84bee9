#include "support/check.h"

#include <math.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "connexion/train/checkpoint.h"
#include "connexion/train/gradient.h"
#include "connexion/train/pass.h"
#include "connexion/train/self_play.h"

static TrainingState training;
static TesseraCxNetwork network;
static Model gradient, unused_gradient;
static Sample samples[TESSERA_CX_CELLS];
static Tree *tree;

static int play_with_a_new_model(void **state __attribute__((unused))) {
    Random random = random_start(1, 0);
    learner_start(&training.learner, &random);
    /* The hand stage's outputs start at zero, which would hide it from these tests. */
    for (size_t i = offsetof(Model, mixed_value_out) / sizeof(float); i < MODEL_SIZE; i++)
        ((float *)&training.learner.model)[i] = 0.2F * (float)random_fraction(&random) - 0.1F;
    model_quantise(&training.learner.model, &network);
    tree = tsr_tree_create(&network, TESSERA_PATH_FASTEST, 1000);
    self_play_game(tree, 20, random, samples);
    for (int ply = 0; ply < TESSERA_CX_CELLS; ply++)
        sample_hide_draws(&samples[ply], &random);
    return 0;
}

static int free_tree(void **state __attribute__((unused))) {
    tsr_tree_free(tree);
    return 0;
}

TEST(the_quantised_network_follows_the_float_model) {
    static Pass pass;
    for (const Sample *sample = samples; sample < samples + TESSERA_CX_CELLS; sample++) {
        const Model *model = &training.learner.model;
        MoveRatings ratings;
        Evaluation quantised = evaluate(&tree->evaluator, &sample->view, &ratings);
        pass_forward(model, &sample->view, &pass);
        assert_float_equal(quantised.lead, pass.evaluation.lead, 1);
        for (int plane = 0; plane < PLANES; plane++)
            assert_float_equal(quantised.planes[plane], pass.evaluation.planes[plane], 0.5);
        for (const TesseraCxMove *move = sample->moves; move < sample->moves + sample->move_count;
             move++)
            assert_float_equal(move_rating(&ratings, move->cell, move->tile),
                               pass_rating(model, &sample->view, &pass, *move), 0.2);
    }
}

static double loss_with_weight(const Sample *sample, float *weight, float change) {
    float before = *weight;
    Loss loss = {0};
    *weight += change;
    add_gradient_portable(&training.learner.model, sample, &unused_gradient, &loss);
    *weight = before;
    return loss.total;
}

TEST(the_gradient_matches_finite_differences) {
    const Sample *sample = &samples[30];
    const float step = 1e-3F;
    Loss loss = {0};
    GradientFunction *add_gradient = add_gradient_portable;
#ifdef TSR_HAVE_AVX2
    if (tsr_use_avx2(TESSERA_PATH_FASTEST)) add_gradient = add_gradient_avx2;
#endif
    add_gradient(&training.learner.model, sample, &gradient, &loss);
    int checked = 0, wrong = 0, seen = 0;
    for (size_t i = 0; i < MODEL_SIZE; i++) {
        float slope = ((float *)&gradient)[i], *weight = (float *)&training.learner.model + i;
        if (fabsf(slope) < 0.02F || seen++ % 3) continue;
        double measured =
            (loss_with_weight(sample, weight, step) - loss_with_weight(sample, weight, -step)) /
            (2 * step);
        checked++;
        wrong += fabs(measured - slope) > 0.005 + 0.03 * fabsf(slope);
    }
    /* A step may cross the corner of a rectifier, where there is no one slope. */
    assert_true(checked > 200 && wrong <= checked / 50);
}

TEST(hiding_draws_keeps_every_tile) {
    for (const Sample *sample = samples; sample < samples + TESSERA_CX_CELLS; sample++) {
        const View *view = &sample->view;
        for (int seat = 0; seat < 2; seat++) {
            int left = TESSERA_CX_BAG_SIZE - (view->ply + !seat) / 2;
            assert_int_equal(stock_size(view->known[seat]) + view->hidden[seat], min_int(left, 5));
            assert_int_equal(stock_size(view->pool[seat]),
                             view->bag_size[seat] + view->hidden[seat]);
        }
        Stock unplayed = view->known[0] + view->pool[0];
        for (int plane = 0; plane < PLANES; plane++)
            assert_int_equal(stock_in_plane(unplayed, plane) + count_bits(view->planes[plane]) +
                                 stock_in_plane(view->known[1] + view->pool[1], plane),
                             16);
    }
}

TEST(a_checkpoint_round_trips_and_damage_is_refused) {
    static uint8_t file[CHECKPOINT_FILE_SIZE];
    static TrainingState loaded;
    training.plan = (TrainingPlan){.games = 10, .visits = 20, .seed = UINT64_MAX};
    training.games_done = 3;
    checkpoint_write(&training, file);
    assert_ok(checkpoint_parse(file, sizeof file, &loaded, NULL));
    assert_memory_equal(&loaded, &training, sizeof loaded);
    file[1000]++;
    assert_int_equal(checkpoint_parse(file, sizeof file, &loaded, NULL), TESSERA_BAD_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_quantised_network_follows_the_float_model),
        cmocka_unit_test(the_gradient_matches_finite_differences),
        cmocka_unit_test(hiding_draws_keeps_every_tile),
        cmocka_unit_test(a_checkpoint_round_trips_and_damage_is_refused),
    };
    return cmocka_run_group_tests(tests, play_with_a_new_model, free_tree);
}
