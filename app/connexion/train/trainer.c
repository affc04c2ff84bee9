#include "connexion/train/trainer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "connexion/train/self_play.h"
#include "learn/threads.h"

enum {
    ROUND_GAMES = 64,
    MEMORY_GAMES = 16384, /* the most that are kept to learn from */
    WARM_UP_GAMES = 2048, /* gathered again after a resume, before learning goes on */
    BATCH_SAMPLES = 1024,
    USES_OF_A_SAMPLE = 6,
    NODES_PER_VISIT = 16,
};

static const float TOP_RATE = 2e-3F, LAST_RATE = 3e-5F;

typedef struct {
    _Alignas(64) Model gradient;
    Trainer *trainer;
    Tree *tree;
    Random random;
    Loss loss;
    int index;
} Worker;

struct Trainer {
    TesseraCxNetwork network;
    TrainingState *state;
    TesseraPath path;
    GradientFunction *add_gradient;
    Sample (*games)[TESSERA_CX_CELLS]; /* a ring */
    uint64_t games_gathered, games_at_start;
    int round_games, worker_count;
    Worker workers[];
};

Trainer *trainer_create(TrainingState *state, int threads, TesseraPath path) {
    size_t size = sizeof(Trainer) + (size_t)threads * sizeof(Worker);
    Trainer *trainer = aligned_alloc(_Alignof(Trainer), size);
    if (!trainer) return NULL;
    memset(trainer, 0, size);
    trainer->state = state;
    trainer->path = path;
    trainer->add_gradient = add_gradient_portable;
#ifdef TSR_HAVE_AVX2
    if (tsr_use_avx2(path)) trainer->add_gradient = add_gradient_avx2;
#endif
    trainer->games_at_start = state->games_done;
    trainer->worker_count = threads;
    model_quantise(&state->learner.model, &trainer->network);

    trainer->games = malloc(MEMORY_GAMES * sizeof *trainer->games);
    bool allocated = trainer->games;
    for (int i = 0; i < threads; i++) {
        Worker *worker = &trainer->workers[i];
        worker->trainer = trainer;
        worker->index = i;
        worker->random = random_start(~state->plan.seed - (uint64_t)i, state->games_done);
        uint32_t capacity = TESSERA_CX_MOST_MOVES + NODES_PER_VISIT * (uint32_t)state->plan.visits;
        worker->tree = tsr_tree_create(&trainer->network, path, 2 * capacity);
        allocated = allocated && worker->tree;
    }
    if (allocated) return trainer;
    trainer_free(trainer);
    return NULL;
}

void trainer_free(Trainer *trainer) {
    for (int i = 0; i < trainer->worker_count; i++)
        tsr_tree_free(trainer->workers[i].tree);
    free(trainer->games);
    free(trainer);
}

const Weights *trainer_weights(const Trainer *trainer) {
    return &trainer->network.weights;
}

static float progress_of(const TrainingState *state) {
    return (float)state->games_done / (float)state->plan.games;
}

static void play_share(void *argument) {
    Worker *worker = argument;
    Trainer *trainer = worker->trainer;
    const TrainingState *state = trainer->state;
    /* A young network gains little from a long search. */
    int visits = (int)((float)state->plan.visits * fminf(1, 0.3F + progress_of(state)));
    tsr_evaluator_reset(&worker->tree->evaluator, &trainer->network, trainer->path);
    for (int i = worker->index; i < trainer->round_games; i += trainer->worker_count) {
        uint64_t game = trainer->games_gathered + (uint64_t)i;
        self_play_game(
            worker->tree, visits,
            random_start(state->plan.seed + trainer->games_at_start * 0x100000000U, game),
            trainer->games[game % MEMORY_GAMES]);
    }
}

static void learn_share(void *argument) {
    Worker *worker = argument;
    const Trainer *trainer = worker->trainer;
    /* Early games go stale quickly, so the window grows with the run. */
    uint64_t window = ROUND_GAMES * 4 + trainer->state->games_done / 4;
    if (window > MEMORY_GAMES) window = MEMORY_GAMES;
    if (window > trainer->games_gathered) window = trainer->games_gathered;
    for (int i = worker->index; i < BATCH_SAMPLES; i += trainer->worker_count) {
        uint64_t game = trainer->games_gathered - 1 - random_below(&worker->random, window);
        Sample sample =
            trainer->games[game % MEMORY_GAMES][random_below(&worker->random, TESSERA_CX_CELLS)];
        sample_hide_draws(&sample, &worker->random);
        trainer->add_gradient(&trainer->state->learner.model, &sample, &worker->gradient,
                              &worker->loss);
    }
}

static void run_workers(Trainer *trainer, void (*job)(void *)) {
    run_on_threads(job, trainer->workers, sizeof(Worker), trainer->worker_count);
}

static float learning_rate(const TrainingState *state) {
    float warmth = fminf(1, (float)(state->learner.steps + 1) / 100);
    float left = 1 - progress_of(state);
    return warmth * (LAST_RATE + (TOP_RATE - LAST_RATE) * left * sqrtf(left));
}

static Loss learn_from_memory(Trainer *trainer) {
    TrainingState *state = trainer->state;
    Worker *workers = trainer->workers;
    float *gradient = (float *)&workers[0].gradient;
    int samples = trainer->round_games * TESSERA_CX_CELLS * USES_OF_A_SAMPLE;
    for (int done = 0; done < samples; done += BATCH_SAMPLES) {
        run_workers(trainer, learn_share);
        for (int i = 1; i < trainer->worker_count; i++)
            gradient_absorb(gradient, (float *)&workers[i].gradient, MODEL_SIZE);
        adam_step(learner_adam(&state->learner), gradient, BATCH_SAMPLES, learning_rate(state));
    }
    model_quantise(&state->learner.model, &trainer->network);

    Loss loss = {0};
    for (int i = 0; i < trainer->worker_count; i++) {
        loss = loss_sum(loss, workers[i].loss);
        workers[i].loss = (Loss){0};
    }
    return loss;
}

Loss trainer_round(Trainer *trainer) {
    TrainingState *state = trainer->state;
    uint64_t left = state->plan.games - state->games_done;
    bool warming_up = trainer->games_gathered < WARM_UP_GAMES &&
                      trainer->games_gathered < trainer->games_at_start / 4;
    trainer->round_games = warming_up || left > ROUND_GAMES ? ROUND_GAMES : (int)left;
    run_workers(trainer, play_share);
    trainer->games_gathered += (uint64_t)trainer->round_games;
    if (warming_up) return (Loss){0};
    Loss loss = learn_from_memory(trainer);
    state->games_done += (uint64_t)trainer->round_games;
    return loss;
}
