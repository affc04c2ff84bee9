#include "riichi/train/trainer.h"

#include <math.h>

#include "base/cpu.h"
#include "base/memory.h"
#include "learn/threads.h"
#include "riichi/train/gradient.h"
#include "riichi/train/lessons.h"

enum {
    ROUND_GAMES = 32, /* at the least; every thread plays some */
    YOUNG_GAMES = 200,
    SECOND_OPINION_GAMES = 1500,
    WARM_UP_GAMES = 512, /* played before a network that knows something learns more */
};

/* For each kind: the samples in a game's one step of learning, and the most samples and words remembered. */
static const struct {
    int batch;
    size_t samples, words;
} diets[SAMPLE_KINDS] = {
    [OPPONENT_SAMPLES] = {320, 600000, 60 << 20},    [VALUE_SAMPLES] = {384, 400000, 100 << 20},
    [COMPARISON_SAMPLES] = {288, 250000, 160 << 20}, [STANDINGS_SAMPLES] = {96, 500000, 16 << 20},
    [WALL_SAMPLES] = {48, 150000, 24 << 20},         [RON_SAMPLES] = {96, 120000, 24 << 20},
};

typedef struct {
    SelfPlay play;
    Replay replays[SAMPLE_KINDS];
    float *gradient;
    RiichiTrainer *trainer;
    Random random;
    double loss[SAMPLE_KINDS], samples[SAMPLE_KINDS];
    int index;
    bool sound;
} Worker;

struct RiichiTrainer {
    RiichiLearner *learner;
    TesseraRiNetwork *network;
    Pool pool;
    SampleGradient *sample_gradient;
    uint64_t games_at_start, games_played, samples_read;
    int round_games, worker_count;
    Worker workers[];
};

static void remember(void *context, const Sample *sample) {
    Worker *worker = context;
    const RiichiLearner *learner = worker->trainer->learner;
    Replay *replay = &worker->replays[sample->kind];
    if (sample->kind == COMPARISON_SAMPLES || replay->added % 4 == 0) {
        const ModelShape *model = &learner->shape.models[sample_traits[sample->kind].model];
        float weight = sample->kind == COMPARISON_SAMPLES ? sample->contrast_weight : 1;
        worker->loss[sample->kind] +=
            weight * worker->trainer->sample_gradient(model, learner->average, sample, NULL);
        worker->samples[sample->kind] += weight;
    }
    replay_add(replay, sample);
}

static bool update_network(RiichiTrainer *trainer) {
    RiichiLearner *learner = trainer->learner;
    if (learner->games_done >= SECOND_OPINION_GAMES)
        learner->shape.plan.settings[SECOND_OPINION] = 1;
    tessera_ri_network_free(trainer->network);
    trainer->pool.network = trainer->network =
        tsr_ri_network_of_weights(&learner->shape, learner->average);
    trainer->pool.young = !learner->head_start && learner->games_done < YOUNG_GAMES;
    return trainer->network;
}

static bool start_worker(RiichiTrainer *trainer, int index) {
    const RiichiLearner *learner = trainer->learner;
    Worker *worker = &trainer->workers[index];
    worker->trainer = trainer;
    worker->index = index;
    worker->random = random_start(~learner->seed - (uint64_t)index, learner->games_done);
    worker->play.pool = &trainer->pool;
    worker->play.sink = (SampleSink){remember, worker};
    size_t size = learner->shape.weight_count * sizeof(float),
           shares = min_int(trainer->worker_count, 32);
    worker->gradient = allocate_aligned(size);
    bool allocated = worker->gradient && memset(worker->gradient, 0, size);
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        allocated &= replay_create(&worker->replays[kind], diets[kind].samples / shares,
                                   diets[kind].words / shares);
    return allocated;
}

RiichiTrainer *riichi_trainer_create(RiichiLearner *learner, const Pool *pool, int threads) {
    size_t size = sizeof(RiichiTrainer) + (size_t)threads * sizeof(Worker);
    RiichiTrainer *trainer = allocate_aligned(size);
    if (!trainer) return NULL;
    memset(trainer, 0, size);
    trainer->learner = learner;
    trainer->pool = *pool;
    trainer->sample_gradient = sample_gradient_portable;
#ifdef TSR_HAVE_AVX2
    if (tsr_use_avx2(pool->path)) trainer->sample_gradient = sample_gradient_avx2;
    if (tsr_use_avx512(pool->path)) trainer->sample_gradient = sample_gradient_avx512;
#endif
    trainer->games_at_start = learner->games_done;
    trainer->worker_count = threads;
    bool allocated = update_network(trainer);
    for (int i = 0; i < threads; i++)
        allocated &= start_worker(trainer, i);
    if (allocated) return trainer;
    riichi_trainer_free(trainer);
    return NULL;
}

void riichi_trainer_free(RiichiTrainer *trainer) {
    for (Worker *worker = trainer->workers; worker < trainer->workers + trainer->worker_count;
         worker++) {
        free_aligned(worker->gradient);
        for (int kind = 0; kind < SAMPLE_KINDS; kind++)
            replay_free(&worker->replays[kind]);
    }
    tessera_ri_network_free(trainer->network);
    free_aligned(trainer);
}

const TesseraRiNetwork *riichi_trainer_network(const RiichiTrainer *trainer) {
    return trainer->network;
}

static void play_share(void *argument) {
    Worker *worker = argument;
    const RiichiTrainer *trainer = worker->trainer;
    uint64_t seed = trainer->learner->seed + (trainer->games_at_start << 32);
    worker->sound = true;
    for (int i = worker->index; i < trainer->round_games; i += trainer->worker_count)
        worker->sound &= self_play_riichi(&worker->play,
                                          random_start(seed, trainer->games_played + (uint64_t)i));
}

/* A new network's samples go stale quickly, so they are drawn from a window that grows with it. */
static const uint32_t *draw_sample(Worker *worker, const Replay *replay) {
    const RiichiTrainer *trainer = worker->trainer;
    uint64_t window = replay->added - replay->first;
    if (!trainer->games_at_start && !trainer->learner->head_start && replay->added / 3 < window)
        window = replay->added / 3 + 1;
    return replay_sample(replay,
                         replay->added - 1 - random_below(&worker->random, (uint32_t)window));
}

static void learn_kind(Worker *worker, SampleKind kind, Model model) {
    const RiichiTrainer *trainer = worker->trainer;
    const RiichiLearner *learner = trainer->learner;
    const Replay *replay = &worker->replays[kind];
    if (!replay->added || !network_has(trainer->network, model)) return;
    const uint32_t *next = draw_sample(worker, replay);
    for (int left = (diets[kind].batch + worker->index) / trainer->worker_count; left; left--) {
        Sample sample;
        size_t size = (size_t)((const char *)sample_unpack(next, &sample) - (const char *)next);
        next = draw_sample(worker, replay);
        for (size_t byte = 0; byte < size; byte += CACHE_LINE)
            __builtin_prefetch((const char *)next + byte);
        trainer->sample_gradient(&learner->shape.models[model], learner->weights, &sample,
                                 worker->gradient);
    }
}

static void learn_share(void *argument) {
    for (Model model = 0; model < MODELS; model++)
        for (SampleKind kind = 0; kind < SAMPLE_KINDS; kind++)
            if (sample_traits[kind].model == (model == SECOND_VALUE_MODEL ? VALUE_MODEL : model))
                learn_kind(argument, kind, model);
}

static float learning_rate(const RiichiLearner *learner) {
    const float top = 8e-4F * (float)learner->rate / FULL_RATE, last = 1e-5F;
    float warmth = fminf(1, (float)(learner->steps + 1) / 100);
    float left = 1 - (float)learner->games_done / (float)learner->games;
    return warmth * (last + (top - last) * left * sqrtf(left));
}

/* The average remembers about a fiftieth of the run so far, within limits. */
static void follow_weights(RiichiLearner *learner, int steps) {
    float memory = fminf((float)learner->steps / 50, 1000), share = fminf((float)steps / memory, 1);
    for (size_t i = 0; i < learner->shape.weight_count; i++)
        learner->average[i] += share * (learner->weights[i] - learner->average[i]);
}

static TesseraStatus learn(RiichiTrainer *trainer, TesseraError *error) {
    enum { AVERAGED_EVERY = 8 };
    RiichiLearner *learner = trainer->learner;
    Worker *workers = trainer->workers;
    int steps = trainer->round_games;
    for (int step = 1; step <= steps; step++) {
        run_on_threads(learn_share, workers, sizeof *workers, trainer->worker_count);
        for (int i = 1; i < trainer->worker_count; i++)
            gradient_absorb(workers[0].gradient, workers[i].gradient, learner->shape.weight_count);
        adam_step(riichi_learner_adam(learner), workers[0].gradient,
                  diets[COMPARISON_SAMPLES].batch, learning_rate(learner));
        if (step % AVERAGED_EVERY == 0 || step == steps) follow_weights(learner, AVERAGED_EVERY);
    }
    learner->games_done += (uint64_t)trainer->round_games;
    return update_network(trainer) ? TESSERA_OK : FAIL_MEMORY(error);
}

TesseraStatus riichi_trainer_round(RiichiTrainer *trainer, TesseraError *error) {
    RiichiLearner *learner = trainer->learner;
    uint64_t left = learner->games - learner->games_done;
    uint64_t known = learner->head_start ? learner->games : trainer->games_at_start;
    bool warming_up = trainer->games_played < WARM_UP_GAMES && trainer->games_played < known / 4;
    int games = max_int(ROUND_GAMES, 4 * trainer->worker_count);
    trainer->round_games = warming_up || left > (uint64_t)games ? games : (int)left;
    run_on_threads(play_share, trainer->workers, sizeof(Worker), trainer->worker_count);
    trainer->games_played += (uint64_t)trainer->round_games;
    for (int i = 0; i < trainer->worker_count; i++)
        if (!trainer->workers[i].sound) return FAIL_FEATURE(error);
    return warming_up ? TESSERA_OK : learn(trainer, error);
}

/* The workers take turns. */
static void share_out(void *context, const Sample *sample) {
    RiichiTrainer *trainer = context;
    remember(&trainer->workers[trainer->samples_read++ % trainer->worker_count], sample);
}

TesseraStatus riichi_trainer_study(RiichiTrainer *trainer, const uint8_t *file, size_t length,
                                   TesseraError *error) {
    RiichiLearner *learner = trainer->learner;
    TRY(lessons_parse(file, length, &learner->shape, (SampleSink){share_out, trainer},
                      &trainer->round_games, error));
    if ((uint64_t)trainer->round_games > learner->games - learner->games_done)
        trainer->round_games = (int)(learner->games - learner->games_done);
    return learn(trainer, error);
}

RiichiProgress riichi_trainer_take_progress(RiichiTrainer *trainer) {
    RiichiProgress total = {0};
    for (Worker *worker = trainer->workers; worker < trainer->workers + trainer->worker_count;
         worker++) {
        const PlayCounts *counts = &worker->play.counts;
        total.play.hands += counts->hands;
        total.play.wins += counts->wins;
        total.play.deal_ins += counts->deal_ins;
        total.play.riichi += counts->riichi;
        total.play.calls += counts->calls;
        for (int kind = 0; kind < SAMPLE_KINDS; kind++) {
            total.loss[kind] += worker->loss[kind];
            total.samples[kind] += worker->samples[kind];
            worker->loss[kind] = worker->samples[kind] = 0;
        }
        worker->play.counts = (PlayCounts){0};
    }
    return total;
}
