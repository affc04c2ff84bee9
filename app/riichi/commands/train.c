#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "api/core/context.h"
#include "cli/output.h"
#include "cli/report.h"
#include "learn/run.h"
#include "os/files.h"
#include "riichi/network_file.h"
#include "riichi/train/lessons.h"
#include "riichi/train/trainer.h"

typedef struct {
    RiichiLearner learner;
    RiichiTrainer *trainer;
    Pool pool;
    const json_t *lesson_paths;
    size_t lessons_studied;
} Run;

static TesseraStatus parse_checkpoint(void *self, const uint8_t *file, size_t length,
                                      TesseraError *error) {
    return riichi_checkpoint_parse(file, length, &((Run *)self)->learner, error);
}

static TesseraStatus read_pool(const json_t *paths, int players, Pool *pool, TesseraError *error) {
    if (json_array_size(paths) > MOST_PAST_NETWORKS)
        return FAIL(error, TESSERA_BAD_INPUT, "at most %d networks", MOST_PAST_NETWORKS);
    while (pool->past_count < (int)json_array_size(paths)) {
        const char *path = json_string_value(json_array_get(paths, pool->past_count));
        TesseraRiNetwork *network;
        TesseraError own;
        if (riichi_network_read(path, &network, &own))
            return FAIL(error, own.status, "%s: %s", path, own.message);
        pool->past[pool->past_count++] = network;
        if (tessera_ri_network_players(network) != players)
            return FAIL(error, TESSERA_BAD_INPUT, "%s is not for %d players", path, players);
    }
    return TESSERA_OK;
}

static TesseraStatus start_learner(RiichiLearner *learner, const Args *args, TesseraError *error) {
    NetworkPlan plan = tsr_ri_newest_plan();
    int *width = plan.models[VALUE_MODEL].widths;
    TRY(args_int(args, "width", WIDTH_STEP, WIDEST_LAYER, width, error));
    if (*width % WIDTH_STEP)
        return FAIL_FIELD(error, "width", "expected a multiple of %d", WIDTH_STEP);
    plan.models[SECOND_VALUE_MODEL].widths[0] = *width;
    TRY(args_int(args, "rate", 1, FULL_RATE, &learner->rate, error));
    const void *from = NULL;
    if (args_has(args, "from")) TRY(context_network(args->context, "riichi", &from, error));
    int players = from ? tessera_ri_network_players(from) : SEATS;
    TRY(args_int(args, "players", SEATS - 1, SEATS, &players, error));
    plan.settings[THREE_PLAYERS] = players < SEATS;
    return riichi_learner_start(learner, plan, from, error);
}

static TesseraStatus check_resumed(const Run *run, const Args *args, TesseraError *error) {
    static const char *const fixed[] = {"from", "players", "rate", "width"};
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        if (args_has(args, fixed[i]))
            return FAIL_FIELD(error, fixed[i], "a resumed run goes on from its checkpoint");
    if (run->lesson_paths && run->learner.games == run->learner.games_done)
        return FAIL_FIELD(error, "lessons",
                          "the run has had all its %" PRIu64 " games, so pass a larger --games too",
                          run->learner.games);
    return TESSERA_OK;
}

static TesseraStatus read_options(void *self, const Args *args, TesseraError *error) {
    Run *run = self;
    bool resumes = args_flag(args, "resume");
    run->lesson_paths = json_object_get(args->fields, "lessons");
    if (run->lesson_paths && !resumes)
        return FAIL_FIELD(error, "lessons", "they add to a run, so pass --resume too");
    TRY(resumes ? check_resumed(run, args, error) : start_learner(&run->learner, args, error));
    int players = SEATS - run->learner.shape.plan.settings[THREE_PLAYERS];
    return blame_field(
        error, "pool",
        read_pool(json_object_get(args->fields, "pool"), players, &run->pool, error));
}

static bool open_run(void *self, bool fresh, int threads) {
    Run *run = self;
    (void)fresh;
    run->trainer = riichi_trainer_create(&run->learner, &run->pool, threads);
    return run->trainer;
}

static void close_run(void *self) {
    riichi_trainer_free(((Run *)self)->trainer);
}

static ExitStatus play_round(void *self, bool *last) {
    Run *run = self;
    TesseraError error;
    if (!run->lesson_paths)
        return riichi_trainer_round(run->trainer, &error) ? plain_failure("%s", error.message)
                                                          : EXIT_OK;
    const char *path = json_string_value(json_array_get(run->lesson_paths, run->lessons_studied++));
    *last = run->lessons_studied == json_array_size(run->lesson_paths);
    FileContents file;
    TesseraStatus status = file_read(path, LARGEST_LESSONS, &file, &error);
    if (status == TESSERA_OK)
        status =
            riichi_trainer_study(run->trainer, (const uint8_t *)file.bytes, file.length, &error);
    free(file.bytes);
    return status == TESSERA_OK ? EXIT_OK : report_failure(path, &error);
}

static size_t write_checkpoint(void *self, uint8_t *file) {
    Run *run = self;
    return riichi_checkpoint_write(&run->learner, riichi_trainer_network(run->trainer), file);
}

static size_t write_network(void *self, uint8_t *file) {
    const TesseraRiNetwork *network = riichi_trainer_network(((Run *)self)->trainer);
    memcpy(file, network->file, network->shape.file_size);
    return network->shape.file_size;
}

static void report(void *self, double seconds, bool json) {
    Run *run = self;
    RiichiProgress progress = riichi_trainer_take_progress(run->trainer);
    const PlayCounts *play = &progress.play;
    double losses[SAMPLE_KINDS], hands = play->hands;
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        losses[kind] = progress.loss[kind] / fmax(progress.samples[kind], 1);
    double value_error = 1000 * sqrt(losses[VALUE_SAMPLES]);
    double contrast_error = 1000 * sqrt(losses[COMPARISON_SAMPLES]);
    if (json) {
        json_t *line = json_pack(
            "{sI sf sf sf sf sf sf sf}", "games", (json_int_t)run->learner.games_done, "seconds",
            seconds, "opponent_loss", losses[OPPONENT_SAMPLES], "value_error", value_error,
            "contrast_error", contrast_error, "standings_loss", losses[STANDINGS_SAMPLES],
            "wall_loss", losses[WALL_SAMPLES], "ron_loss", losses[RON_SAMPLES]);
        if (hands)
            json_object_update_new(line,
                                   json_pack("{sf sf sf sf}", "win", play->wins / hands, "deal_in",
                                             play->deal_ins / hands, "riichi", play->riichi / hands,
                                             "call", play->calls / hands));
        print_json_line(line);
        return;
    }
    printf("%" PRIu64
           " games, %.0f s: opponent model's loss %.4f, values off by %.0f, contrasts by %.0f",
           run->learner.games_done, seconds, losses[OPPONENT_SAMPLES], value_error, contrast_error);
    if (hands)
        printf("; wins %.1f%%, deals in %.1f%%, riichi %.1f%%, calls %.1f%%",
               100 * play->wins / hands, 100 * play->deal_ins / hands, 100 * play->riichi / hands,
               100 * play->calls / hands);
    printf("\n");
}

static ExitStatus run_train(const Args *args) {
    Run run = {.learner = {.games = 100000, .seed = 1, .rate = FULL_RATE},
               .pool.path = chosen_path()};
    RiichiLearner *learner = &run.learner;
    const Trainee trainee = {&run,
                             &learner->games,
                             &learner->games_done,
                             &learner->seed,
                             MOST_RIICHI_GAMES,
                             LARGEST_RIICHI_CHECKPOINT,
                             parse_checkpoint,
                             read_options,
                             open_run,
                             close_run,
                             play_round,
                             write_checkpoint,
                             write_network,
                             report};
    ExitStatus status = training_run(&trainee, args);
    riichi_learner_free(learner);
    for (int i = 0; i < run.pool.past_count; i++)
        tessera_ri_network_free((TesseraRiNetwork *)run.pool.past[i]);
    return status;
}

const Command riichi_train_command = {
    .group = "riichi",
    .name = "train",
    .operands = "NETWORK",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "train a network by self-play",
    .description =
        "Learns a network by self-play, and writes it to the file NETWORK. Every 30 s it\n"
        "saves that and NETWORK.checkpoint, so a stopped run can be resumed.\n",
    .example = "  tessera riichi train --games 20000 my.net\n"
               "  tessera riichi match full:my.net full --sprt\n",
    .options =
        (const Option[]){
            {.name = "games", .value = "N", .help = "games to play in all (default 100000)"},
            {.name = "from",
             .value = "FILE",
             .help = "start from this network, with the features that it lacks at zero",
             .network = true},
            {.name = "players",
             .value = "N",
             .help = "4, or 3 for sanma (default: as --from, or 4)"},
            {.name = "rate",
             .value = "PERCENT",
             .help = "learn this slowly, so as to keep more of --from (default 100)"},
            {.name = "width", .value = "N", .help = "of the value networks' first layer"},
            {.name = "pool",
             .value = "FILE",
             .repeats = true,
             .help = "let this network play some of the seats"},
            TRAINING_OPTIONS,
            {.name = "lessons",
             .value = "FILE",
             .repeats = true,
             .help = "learn from what `riichi lessons` wrote, and play no games"},
            JSON_OPTION,
            {0},
        },
    .run = run_train,
};
