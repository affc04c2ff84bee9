#include "cli/report.h"
#include "connexion/bot_loop.h"
#include "connexion/simple_player.h"

enum { LEVEL_RANDOM, LEVEL_GREEDY };
static const char *const levels[] = {"random", "greedy", NULL};

typedef struct {
    int level;
    uint64_t seed;
} Player;

static TesseraCxMove choose_move(void *context, const TesseraCxProtocol *protocol) {
    const Player *player = context;
    const TesseraCxPosition *position = &protocol->position;
    Random random = position_random(position, player->seed);
    return player->level == LEVEL_RANDOM ? random_move(position, &random)
                                         : greedy_move(position, &random);
}

static ExitStatus run(const Args *args) {
    Player player = {.level = LEVEL_GREEDY};
    TesseraError error;
    if (args_choice(args, "level", levels, &player.level, &error) != TESSERA_OK ||
        args_u64(args, "seed", &player.seed, &error) != TESSERA_OK)
        return report_bad_option(&error);
    return bot_loop_run(choose_move, &player);
}

const Command connexion_bot_command = {
    .group = "connexion",
    .name = "bot",
    .operands = "",
    .summary = "play as a bot, speaking the contest protocol",
    .description = "Reads a referee's messages on standard input and answers on standard output,\n"
                   "until FINISH or the end of input.\n",
    .example = "  tessera connexion match ./my-bot 'tessera connexion bot --level greedy'\n",
    .options =
        (const Option[]){
            {.name = "level", .value = "LEVEL", .help = "random or greedy (default greedy)"},
            {.name = "seed", .value = "S", .help = "seed of its random choices (default 0)"},
            {0},
        },
    .run = run,
};
