/* What rollouts take out as luck must have a mean of zero, or training would learn its bias. */
#include <math.h>

#include "riichi/engine/networks.h"
#include "riichi/legal.h"
#include "riichi/step.h"
#include "riichi/train/rollout.h"
#include "riichi/wall.h"
#include "support/check.h"

enum { GAMES = 30 };

static Players players;

typedef struct {
    double sum, squares;
} Tally;

static void tally(Tally *tally, double value) {
    tally->sum += value, tally->squares += value * value;
}

static double errors_from_zero(Tally tally) {
    return fabs(tally.sum) / sqrt(tally.squares);
}

/* `visit` sees each decision once the engine has thought about it. */
static void play(int games, void (*visit)(const TesseraRiTable *, const Candidate *)) {
    TesseraRiNetwork room;
    Pool pool = {.network = tsr_ri_builtin_network(false, &room)};
    for (int game = 0; game < games; game++) {
        TesseraRiTable table;
        assert_ok(tessera_ri_table_start(&table, NULL, game, NULL, NULL));
        players_start(&players, &pool, random_start(game, 0), false);
        while (table.seat != TESSERA_RI_NOBODY) {
            const Candidate *best = players_think(&players, &table, true);
            int action = best->action;
            visit(&table, best);
            assert_ok(tessera_ri_table_choose(&table, action, NULL, NULL));
        }
    }
}

static int checked;

static void check_wall(const TesseraRiTable *table, const Candidate *best) {
    (void)best;
    const TesseraRiState *state = &table->state;
    if (state->quads) return;
    TesseraMjTiles left = {0}, found = wall_tiles(state);
    for (int place = table->next_draw; place < wall_size(&state->rules); place++)
        if (place != first_indicator(&state->rules)) tiles_add(&left, table->wall[place], 1);
    assert_memory_equal(left.counts, found.counts, sizeof left.counts);
    assert_memory_equal(left.reds, found.reds, sizeof left.reds);
    checked++;
}

TEST(the_wall_holds_what_nobody_else_does) {
    checked = 0;
    play(1, check_wall);
    assert_true(checked > 100);
}

static void try_every_draw(const TesseraRiTable *table, const Candidate *best) {
    (void)best;
    int seat = table->seat;
    TesseraRiState undrawn = table->state;
    if (undrawn.last.kind != TESSERA_RI_DRAW || undrawn.players[seat].shanten) return;
    player_lose(&undrawn.players[seat], undrawn.last.tile);
    TesseraMjTiles wall = wall_tiles(&undrawn);
    Tally lucks = {0};
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++)
        for (int copy = 0; copy < tiles_copies(&wall, tile); copy++) {
            TesseraRiState drawn = undrawn;
            player_gain(&drawn.players[seat], tile);
            TesseraRiStep step = {1, {{.action = {TESSERA_RI_DRAW, seat, .tile = tile}}}};
            Luck luck = {0};
            luck_watch_draw(&luck, &step, &drawn, (seat + 1) % SEATS);
            assert_true((luck.tsumo > 0) == player_waits_on(&drawn.players[seat], tile_type(tile)));
            tally(&lucks, luck.tsumo);
        }
    assert_true(fabs(lucks.sum) < 1e-4);
    checked += lucks.squares > 0;
}

TEST(over_every_draw_a_tsumo_has_no_luck) {
    checked = 0;
    play(1, try_every_draw);
    assert_true(checked > 10);
}

static void offer_every_tile(const TesseraRiTable *table, const Candidate *best) {
    if (table->actions[best->action].kind != TESSERA_RI_DISCARD || best->after.shanten) return;
    TesseraRiTable after = *table;
    int seat = table->seat, wall = table->state.wall;
    assert_ok(tessera_ri_table_choose(&after, best->action, NULL, NULL));
    if (after.state.wall != wall - 1 || wall < 2) return;
    TesseraMjTypes wins = 0, live = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        if (!players.thought.situation.seen.unseen[type]) continue;
        TesseraRiState offered = after.state;
        TesseraRiAction answers[TESSERA_RI_MOST_ACTIONS];
        offered.phase = TESSERA_RI_DISCARDED;
        offered.last = (TesseraRiAction){TESSERA_RI_DISCARD, offered.turn, .tile = type};
        bool can = tsr_ri_answers(&offered, seat, answers) && answers[0].kind == TESSERA_RI_WIN;
        wins |= (TesseraMjTypes)can << type;
        live |= type_bit(type);
    }
    assert_int_equal(best->ron_types & live, wins);
    checked++;
}

TEST(a_candidate_can_ron_on_what_the_rules_allow) {
    checked = 0;
    play(4, offer_every_tile);
    assert_true(checked > 100);
}

static Tally found_errors, plain_errors, worths, rons[2], rons_by_chance, deal_ins;

static void roll_out_tenpai(const TesseraRiTable *table, const Candidate *best) {
    if (table->actions[best->action].kind != TESSERA_RI_DISCARD || best->after.shanten) return;
    static Fork fork;
    static History history;
    Thought *thought = &players.thought;
    Question question = {*best, table->actions[best->action],
                         .expected = luck_expect(thought, best)};
    fork = (Fork){*table, thought->situation, 0, best->after.discard,
                  tsr_ri_plan_draws(&thought->candidates, &best, 1, 0.5F)};
    history.count = 0;
    Rollout rollout;
    if (!roll_out(&players, &history, &fork, &question, &rollout)) return;

    /* In the chance to win, whose tails are lighter than the points'. */
    double error = sum_chances(rollout.found.prospect.chances, WIN_SIZES) -
                   sum_chances(question.candidate.passed.prospect.chances, WIN_SIZES);
    double worth = sum_chances(rollout.lucky.prospect.chances, WIN_SIZES);
    tally(&found_errors, error), tally(&plain_errors, error + worth), tally(&worths, worth);
    tally(&deal_ins, rollout.luck.deal_ins);
    double real = 0, stated = 0, by_chance = 0;
    for (int seat = 0; seat < SEATS; seat++)
        for (TesseraMjTypes types = question.candidate.ron_types; types;) {
            int type = pop_bit(&types), count = rollout.luck.watched[seat][type];
            real += (double)(rollout.luck.discarded_by[seat] >> type & 1);
            stated += (double)count * question.expected.ron[type];
            by_chance += (double)count * unseen_share(&fork.situation.seen, type);
        }
    bool riichi = question.candidate.after.riichi;
    tally(&rons[riichi], real - stated);
    if (riichi) tally(&rons_by_chance, real - by_chance);
}

TEST(rollouts_lose_their_variance_and_keep_their_mean) {
    play(GAMES, roll_out_tenpai);
    print_message("variance %.2f; errors: %.1f, %.1f, %.1f and %.1f, against %.1f\n",
                  found_errors.squares / plain_errors.squares, errors_from_zero(worths),
                  errors_from_zero(rons[0]), errors_from_zero(rons[1]), errors_from_zero(deal_ins),
                  errors_from_zero(rons_by_chance));
    assert_true(found_errors.squares < 0.25 * plain_errors.squares);
    assert_true(errors_from_zero(worths) < 3.5);
    assert_true(errors_from_zero(rons[0]) < 3.5 && errors_from_zero(rons[1]) < 3.5);
    assert_true(errors_from_zero(deal_ins) < 3.5);
    /* So there are enough games to see a model that has not learned how others shun a riichi. */
    assert_true(errors_from_zero(rons_by_chance) > 5);
}

static int followed[2];

/* The history says that the next player threw some tile that the candidate keeps. */
static void offer_a_follow(const TesseraRiTable *table, const Candidate *best) {
    if (table->actions[best->action].kind != TESSERA_RI_DISCARD || checked == 100) return;
    TesseraRiTable next = *table;
    assert_ok(tessera_ri_table_choose(&next, best->action, NULL, NULL));
    if (next.state.wall != table->state.wall - 1 || next.action_count < 8) return;
    TesseraRiAction follow = next.actions[next.action_count / 2];
    int type = tile_type(follow.tile);
    if (follow.kind != TESSERA_RI_DISCARD || !best->after.hand.concealed.counts[type] ||
        type == best->after.discard)
        return;
    static Fork fork;
    static History history;
    Thought *thought = &players.thought;
    Question question = {*best, table->actions[best->action],
                         .expected = luck_expect(thought, best)};
    fork = (Fork){*table, .draws = tsr_ri_plan_draws(&thought->candidates, &best, 1, 0.5F)};
    for (int was_real = 0; was_real < 2; was_real++) {
        fork.real_discard = was_real ? type : question.candidate.after.discard;
        history.count = 0;
        history_add(&history, &next, follow);
        Rollout rollout;
        assert_true(roll_out(&players, &history, &fork, &question, &rollout));
        followed[was_real] += (int)(rollout.luck.discarded_by[next.seat] >> type & 1);
    }
    checked++;
}

TEST(nobody_follows_a_tile_that_the_candidate_has_kept) {
    checked = 0;
    play(3, offer_a_follow);
    assert_int_equal(checked, 100);
    assert_int_equal(followed[false], checked);
    assert_true(followed[true] < checked / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wall_holds_what_nobody_else_does),
        cmocka_unit_test(over_every_draw_a_tsumo_has_no_luck),
        cmocka_unit_test(a_candidate_can_ron_on_what_the_rules_allow),
        cmocka_unit_test(nobody_follows_a_tile_that_the_candidate_has_kept),
        cmocka_unit_test(rollouts_lose_their_variance_and_keep_their_mean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
