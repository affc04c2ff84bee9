#include "riichi/train/rollout.h"

#include "riichi/step.h"

/* How far ahead of its start a replay looks for the same choice. */
enum { LOOK_AHEAD = 24 };

static Choice choice_at(const TesseraRiTable *table) {
    const TesseraRiState *state = &table->state;
    unsigned stances = 0;
    for (const TesseraRiPlayer *player = state->players; player < state->players + SEATS; player++)
        stances = 16 * stances + 2 * player->meld_count + player->riichi;
    return (Choice){.seat = table->seat,
                    .wall = state->wall,
                    .stances = stances,
                    .held = state->players[table->seat].held,
                    .last = state->last};
}

void history_add(History *history, const TesseraRiTable *table, TesseraRiAction chosen) {
    if (history->count == MOST_HAND_CHOICES) return;
    Choice *choice = &history->choices[history->count++];
    *choice = choice_at(table);
    choice->chosen = chosen;
}

static bool repeat_choice(const Choice *choices, int count, int kept, TesseraRiTable *table,
                          TesseraRiStep *step) {
    Choice now = choice_at(table);
    for (const Choice *then = choices; then < choices + count; then++)
        if (then->seat == now.seat && then->wall == now.wall && then->held == now.held &&
            then->stances == now.stances && !memcmp(&then->last, &now.last, sizeof now.last) &&
            (then->chosen.kind != TESSERA_RI_DISCARD || tile_type(then->chosen.tile) != kept))
            return tessera_ri_table_act(table, then->chosen, step, NULL) == TESSERA_OK;
    return false;
}

/* It tries the real choices just after the fork, and then those that rollouts have added. Players
 * follow a tile that has passed, so that is not repeated where the candidate has kept the tile. */
static void play_other(Players *players, History *history, const Fork *fork,
                       const Question *question, TesseraRiTable *table, TesseraRiStep *step) {
    int lately = min_int(history->count, LOOK_AHEAD);
    int kept = question->candidate.after.discard == fork->real_discard ? TESSERA_MJ_NONE
                                                                       : fork->real_discard;
    if (table->action_count == 1) {
        tessera_ri_table_choose(table, 0, step, NULL);
    } else if (!repeat_choice(history->choices + fork->choice,
                              min_int(history->count - fork->choice, LOOK_AHEAD), kept, table,
                              step) &&
               !repeat_choice(history->choices + history->count - lately, lately, kept, table,
                              step)) {
        int action = players_pick(players, players_think(players, table, true))->action;
        history_add(history, table, table->actions[action]);
        tessera_ri_table_choose(table, action, step, NULL);
    }
}

Estimate ending_estimate(const Players *players, const TesseraRiEvent *ending,
                         const TesseraRiState *next, int seat) {
    TesseraRiAction action = ending->action;
    int outcome = OTHER_DEALS_IN;
    if (action.kind == TESSERA_RI_WIN && action.target == seat)
        outcome = DEAL_IN + 2; /* a robbed kan, at about a mangan */
    else if (action.kind == TESSERA_RI_WIN && action.target == action.actor)
        outcome = OTHER_DRAWS_WIN;
    else if (action.kind == TESSERA_RI_NO_WIN && ending->result.has_ready)
        outcome = ending->result.ready >> seat & 1 ? ENDS_TENPAI : ENDS_NOTEN;
    const Thinker *thinker = &players->seats[seat].thinker;
    Forecaster forecaster;
    tsr_ri_forecaster_start(&forecaster, thinker->network, thinker->path);
    Estimate estimate = {
        .value = ladder_value(&thinker->ladder, tsr_ri_forecast_state(&forecaster, next, seat))};
    estimate.prospect.chances[outcome] = 1;
    return estimate;
}

static Estimate expect_draw(Players *players, const Fork *fork, const TesseraRiTable *table) {
    TesseraRiState state = table->state;
    player_lose(&state.players[table->seat], state.last.tile);
    Thinker thinker = players_thinker(players, table);
    thinker.second_opinion = true;
    /* The wall model does not know that the others hold on to a riichi's waits. */
    TesseraMjTiles wall = wall_tiles(&state);
    Draws draws = fork->draws;
    if (draws.waits) draws.wall = &wall;
    Estimate found = tsr_ri_expect_draw(&thinker, &state, &draws, &players->thought);
    players->sound &= players->thought.sound;
    return found;
}

static const TesseraRiEvent *ending_of(const TesseraRiStep *step) {
    for (const TesseraRiEvent *event = step->events; event < step->events + step->count; event++)
        if (event->action.kind == TESSERA_RI_WIN || event->action.kind == TESSERA_RI_NO_WIN)
            return event;
    return NULL;
}

/* From just after the player's own move, which led to `step`. */
static Rollout play_to_draw(Players *players, History *history, const Fork *fork,
                            const Question *question, TesseraRiTable *table, TesseraRiStep *step) {
    int seat = fork->table.seat;
    Estimate gained = {0}, found;
    const Thinker *thinker = &players->seats[seat].thinker;
    const TesseraRiState start = table->state;
    Luck luck = {0};
    for (;;) {
        luck_watch_draw(&luck, step, &table->state, seat);
        const TesseraRiEvent *ending = ending_of(step);
        if (ending || (table->seat == seat && table->state.phase == TESSERA_RI_TO_DISCARD)) {
            found = ending ? ending_estimate(players, ending, &table->state, seat)
                           : expect_draw(players, fork, table);
            break;
        }
        if (table->seat != seat) {
            TesseraRiState before = table->state;
            play_other(players, history, fork, question, table, step);
            luck_watch_discard(&luck, thinker, &before, step, seat);
            continue;
        }
        const Candidate *best = players_think(players, table, true);
        const Candidate *pass =
            &players->thought.candidates.items[players->thought.candidates.count - 1];
        found = tsr_ri_estimate_before(best, &best->passed);
        if (best->ends_hand) break;
        estimate_add(&gained, 1, &found);
        estimate_add(&gained, -1, &pass->passed);
        tessera_ri_table_choose(table, pass->action, step, NULL);
    }
    estimate_add(&found, 1, &gained);
    Estimate lucky = luck_worth(&luck, &question->expected, thinker, &start, seat);
    estimate_add(&found, -1, &lucky);
    return (Rollout){found, .luck = luck, .lucky = lucky};
}

static bool is_answering(const TesseraRiTable *table, const TesseraRiStep *step, int seat) {
    return !ending_of(step) && table->state.turn == seat &&
           (table->state.phase == TESSERA_RI_DISCARDED ||
            table->state.last.kind == TESSERA_RI_KITA);
}

bool roll_out(Players *players, History *history, const Fork *fork, const Question *question,
              Rollout *rollout) {
    TesseraRiAction action = question->action;
    TesseraRiTable table = fork->table, called;
    TesseraRiStep step, called_step;
    int seat = table.seat, discard = question->candidate.discard;
    tessera_ri_table_act(&table, action, &step, NULL);
    /* Others may have their say on the same tile first. */
    while (kind_is_call(action.kind) && table.state.phase == TESSERA_RI_DISCARDED &&
           table.state.turn == fork->table.state.turn)
        tessera_ri_table_choose(&table, table.action_count - 1, &step, NULL);
    if (table.seat == seat && owes_discard(&table.state))
        tessera_ri_table_act(&table, owed_discard(seat, discard), &step, NULL);

    called = table, called_step = step;
    while (is_answering(&called, &called_step, seat))
        play_other(players, history, fork, question, &called, &called_step);
    const TesseraRiEvent *ending = ending_of(&called_step);
    if (ending && ending->action.kind == TESSERA_RI_WIN &&
        (discard != TESSERA_RI_HIDDEN || action.kind == TESSERA_RI_KITA))
        return false;
    while (is_answering(&table, &step, seat))
        tessera_ri_table_choose(&table, table.action_count - 1, &step, NULL);
    bool is_called = false;
    for (int i = 0; i < called_step.count && discard != TESSERA_RI_HIDDEN; i++)
        is_called |= kind_is_call(called_step.events[i].action.kind);
    *rollout = play_to_draw(players, history, fork, question, &table, &step);
    if (is_called)
        rollout->feeding =
            play_to_draw(players, history, fork, question, &called, &called_step).found.value -
            rollout->found.value;
    return true;
}
