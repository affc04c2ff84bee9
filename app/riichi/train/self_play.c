#include "riichi/train/self_play.h"

#include "riichi/train/hidden_samples.h"
#include "riichi/train/rare_deals.h"
#include "riichi/train/teacher.h"
#include "riichi/wall.h"

/* TD(λ) for the standings, from one deal to the next. */
static const float STANDINGS_LAMBDA = 0.6F;

enum { MOST_DEALS = 64, LAST_HAND_REPLAYS = 1 };

typedef struct {
    SelfPlay *play;
    TesseraRiTable table;
    bool wild, rare;
    int discards[SEATS];  /* what each seat's last candidate lets go */
    bool answered[SEATS]; /* its last decision is an answer that another's may yet overrule */
    bool called[SEATS];
    int deal_count;
    Standing deals[MOST_DEALS];
    bool met_last_hand;
    TesseraRiTable last_hand; /* as it was dealt */
} Game;

static TesseraRiAction decide(Game *game) {
    const TesseraRiTable *table = &game->table;
    SelfPlay *play = game->play;
    Players *players = &play->players;
    int seat = table->seat;
    bool own_turn = table->state.phase == TESSERA_RI_TO_DISCARD,
         learns = players->seats[seat].learns;
    if (owes_discard(&table->state)) return owed_discard(seat, game->discards[seat]);
    if (own_turn && !table->state.players[seat].riichi)
        sample_hidden_tiles(play->pool->network, &table->state, seat, &players->random, play->sink);
    if (!learns && table->action_count == 1) return table->actions[0];
    const Candidate *taken = learns ? trajectory_decide(&play->trajectories[seat], players,
                                                        &play->history, table, game->rare)
                                    : players_pick(players, players_think(players, table, true));
    if (learns && !play->pool->young) sample_exact_values(players, play->sink);
    game->discards[seat] = taken->discard;
    game->answered[seat] = learns && !own_turn && !taken->ends_hand;
    return table->actions[taken->action];
}

/* An answer counts as a decision only if nobody else took the tile. */
static void close_answers(Game *game, TesseraRiAction outcome) {
    bool taken = outcome.kind == TESSERA_RI_WIN || kind_is_call(outcome.kind);
    for (int seat = 0; seat < SEATS; seat++) {
        if (game->answered[seat] && taken && outcome.actor != seat)
            game->play->trajectories[seat].count--;
        game->answered[seat] = false;
    }
}

static void start_hand(Game *game) {
    SelfPlay *play = game->play;
    const TesseraRiState *state = &game->table.state;
    play->counts.hands += player_count(&state->rules) * !game->wild;
    play->history.count = 0;
    memset(game->called, 0, sizeof game->called);
    if (game->deal_count < MOST_DEALS) game->deals[game->deal_count++] = tsr_ri_standing(state);
    if (!game->met_last_hand && state->round == last_round(&state->rules)) {
        game->met_last_hand = true;
        game->last_hand = game->table;
    }
    game->rare = deal_rare_hand(&game->table, &play->players.random);
}

static void count_event(Game *game, TesseraRiAction action) {
    PlayCounts *counts = &game->play->counts;
    counts->riichi += action.kind == TESSERA_RI_RIICHI;
    counts->wins += action.kind == TESSERA_RI_WIN;
    counts->deal_ins += action.kind == TESSERA_RI_WIN && action.actor != action.target;
    if (!kind_is_call(action.kind)) return;
    counts->calls += !game->called[action.actor];
    game->called[action.actor] = true;
}

static void see_event(Game *game, const TesseraRiEvent *event) {
    SelfPlay *play = game->play;
    TesseraRiAction action = event->action;
    if (action.kind != TESSERA_RI_RIICHI_ACCEPTED) close_answers(game, action);
    if (!game->wild) count_event(game, action);
    if (action.kind == TESSERA_RI_START_HAND) start_hand(game);
    if (action.kind == TESSERA_RI_WIN || action.kind == TESSERA_RI_NO_WIN)
        for (int seat = 0; seat < SEATS; seat++)
            trajectory_finish(&play->trajectories[seat], &play->players, &play->history, event,
                              &game->table.state, seat, play->sink);
}

static void sample_standings(const Game *game, int seat) {
    const Pool *pool = game->play->pool;
    const TesseraRiRules *rules = &game->table.state.rules;
    Forecaster forecaster;
    tsr_ri_forecaster_start(&forecaster, pool->network, pool->path);
    Forecast target = tsr_ri_forecast_state(&forecaster, &game->table.state, seat);
    for (const Standing *deal = game->deals + game->deal_count; deal-- > game->deals;) {
        Forecast prior = tsr_ri_prior_forecast(rules, deal, seat);
        StandingsTarget answer = {.score = target.score - prior.score};
        for (int place = 0; place < SEATS; place++)
            answer.prior[place] = prior.places[place], answer.places[place] = target.places[place];
        Subject subject = {.rules = rules, .standing = deal, .seat = seat, .prior = prior.places};
        Inputs inputs;
        tsr_ri_describe_each(pool->network, STANDINGS_MODEL, &subject, &inputs);
        game->play->players.sound &= !inputs.refused;
        Sample sample = {.kind = STANDINGS_SAMPLES};
        sample_ask(&sample, &inputs, &answer);
        game->play->sink.take(game->play->sink.context, &sample);

        Forecast later = target;
        target = (Forecast){0};
        forecast_add(&target, STANDINGS_LAMBDA, later);
        forecast_add(&target, 1 - STANDINGS_LAMBDA,
                     tsr_ri_forecast_deal(&forecaster, rules, deal, seat));
    }
}

/* From a hand that has just been dealt. */
static void play_to_end(Game *game) {
    SelfPlay *play = game->play;
    game->deal_count = 0;
    start_hand(game);
    while (game->table.seat != TESSERA_RI_NOBODY) {
        TesseraRiStep step;
        TesseraRiAction action = decide(game);
        history_add(&play->history, &game->table, action);
        tessera_ri_table_act(&game->table, action, &step, NULL);
        for (int i = 0; i < step.count; i++)
            see_event(game, &step.events[i]);
    }
    bool teaches = !game->wild && network_has(play->pool->network, STANDINGS_MODEL);
    for (int seat = 0; teaches && seat < player_count(&game->table.state.rules); seat++)
        sample_standings(game, seat);
}

static TesseraRiRules random_rules(Random *random, bool sanma) {
    uint32_t pick = random_below(random, 24);
    TesseraRiRules rules = tessera_ri_preset_rules(
        sanma ? (pick < 6 ? TESSERA_MJ_MAHJONG_SOUL_SANMA : TESSERA_MJ_TENHOU_SANMA)
              : (pick <= TESSERA_MJ_WRC ? pick : TESSERA_MJ_TENHOU));
    rules.east_only = !random_below(random, 5);
    if (pick == 23) rules.no_ura = rules.no_ippatsu = rules.no_quad_dora = true;
    return rules;
}

bool self_play_riichi(SelfPlay *play, Random random) {
    Game game = {.play = play, .wild = !play->pool->young && random_below(&random, 2)};
    TesseraRiRules rules = random_rules(&random, pool_is_sanma(play->pool));
    tessera_ri_table_start(&game.table, &rules, random_next(&random), NULL, NULL);
    players_start(&play->players, play->pool, random_start(random_next(&random), 0), game.wild);
    play_to_end(&game);
    for (int i = 0; i < LAST_HAND_REPLAYS && game.met_last_hand && !game.wild; i++) {
        game.table = game.last_hand;
        game.table.seed = random_next(&random);
        random_shuffle(&random, game.table.wall, wall_size(&rules));
        tsr_ri_table_redeal(&game.table);
        play_to_end(&game);
    }
    return play->players.sound;
}
