#include "riichi/train/luck.h"

#include "riichi/legal.h"
#include "riichi/settle.h"

Expected luck_expect(Thought *thought, const Candidate *candidate) {
    const Forecast *after = candidate_payoffs(thought, candidate)->after;
    const Ladder *ladder = &thought->situation.ladder;
    Expected expected = {candidate->passed,
                         .after_tsumo = ladder_value(ladder, after[OTHER_DRAWS_WIN]),
                         .after_deal_in = ladder_value(ladder, after[OTHER_DEALS_IN])};
    for (TesseraMjTypes types = candidate->ron_types; types;) {
        int type = pop_bit(&types);
        expected.ron[type] = tsr_ri_discard_chance(thought, &candidate->after, type);
    }
    return expected;
}

TesseraMjTiles wall_tiles(const TesseraRiState *state) {
    TesseraMjTiles wall = {0};
    for (int tile = 0; tile < TESSERA_RI_TILES; tile++) {
        int copies =
            tessera_ri_rules_copies(&state->rules, tile) - tiles_copies(&state->visible, tile);
        for (int seat = 0; seat < player_count(&state->rules); seat++)
            copies -= tiles_copies(&state->players[seat].concealed, tile);
        tiles_add(&wall, tile, copies);
    }
    return wall;
}

/* Just after `draw`. */
static float tsumo_luck(const TesseraRiState *state, TesseraRiAction draw) {
    const TesseraRiPlayer *player = &state->players[draw.actor];
    if (player->shanten > 0) return 0;
    TesseraMjTiles wall = wall_tiles(state);
    tiles_add(&wall, draw.tile, 1);
    int winning = 0, all = tessera_mj_tiles_count(&wall);
    for (TesseraMjTypes waits = player->useful; waits;)
        winning += wall.counts[pop_bit(&waits)];
    return (float)player_waits_on(player, tile_type(draw.tile)) - (float)winning / (float)all;
}

/* The step may run on into the next hand. */
static const TesseraRiAction *find_action(const TesseraRiStep *step, int kind, int not_by) {
    for (const TesseraRiEvent *event = step->events;
         event < step->events + step->count && event->action.kind != TESSERA_RI_START_HAND; event++)
        if (event->action.kind == kind && event->action.actor != not_by) return &event->action;
    return NULL;
}

void luck_watch_draw(Luck *luck, const TesseraRiStep *step, const TesseraRiState *after, int seat) {
    const TesseraRiAction *draw = find_action(step, TESSERA_RI_DRAW, seat);
    if (draw) luck->tsumo += tsumo_luck(after, *draw);
}

static bool would_ron(TesseraRiState state, TesseraRiAction discard, int seat) {
    const TesseraRiPlayer *player = &state.players[seat];
    state.last = discard;
    return player_waits_on(player, tile_type(discard.tile)) && !player_is_furiten(player) &&
           (player->riichi || tsr_ri_has_yaku(&state, seat));
}

/* The chance is what the opponent model tells the discarder of each hand that is truly tenpai. */
static float deal_in_luck(const Thinker *thinker, const TesseraRiState *before,
                          TesseraRiAction discard, int seat) {
    unsigned tenpai = 0;
    for (int other = 0; other < player_count(&before->rules); other++)
        tenpai |=
            (unsigned)(other != seat && other != discard.actor && !before->players[other].shanten)
            << other;
    if (!tenpai) return 0;
    int type = tile_type(discard.tile);
    Observation seen = observe(before, discard.actor);
    Opponents opponents;
    Threats threats;
    tsr_ri_read_opponents(&seen, thinker->network, thinker->path, &opponents, &threats);
    tsr_ri_read_danger(&seen, &opponents, type_bit(type), &threats);
    float luck = 0;
    for (const Threat *threat = threats.of; threat < threats.of + OPPONENTS; threat++)
        if (tenpai >> threat->seat & 1)
            luck += (float)would_ron(*before, discard, threat->seat) - threat->hit[type];
    return luck;
}

void luck_watch_discard(Luck *luck, const Thinker *thinker, const TesseraRiState *before,
                        const TesseraRiStep *step, int seat) {
    const TesseraRiAction *discard = find_action(step, TESSERA_RI_DISCARD, seat);
    if (!discard) return;
    for (TesseraMjTypes types = ALL_TYPES & ~luck->discarded; types;)
        luck->watched[discard->actor][pop_bit(&types)]++;
    luck->discarded_by[discard->actor] |= type_bit(tile_type(discard->tile)) & ~luck->discarded;
    luck->discarded |= type_bit(tile_type(discard->tile));
    luck->deal_ins += deal_in_luck(thinker, before, *discard, seat);
}

static Estimate ron_estimate(const Thinker *thinker, TesseraRiState state, int seat, int payer,
                             int type) {
    state.turn = payer;
    state.phase = TESSERA_RI_DISCARDED;
    state.last = (TesseraRiAction){.kind = TESSERA_RI_DISCARD, .actor = payer, .tile = type};
    Observation seen = observe(&state, seat);
    Forecaster forecaster;
    tsr_ri_forecaster_start(&forecaster, thinker->network, thinker->path);
    Candidate win = {0};
    tsr_ri_value_win(&forecaster, &seen, &win);
    return (Estimate){win.passed.prospect, ladder_value(&thinker->ladder, win.forecast)};
}

Estimate luck_worth(const Luck *luck, const Expected *expected, const Thinker *thinker,
                    const TesseraRiState *start, int seat) {
    Estimate worth = {.value = luck->tsumo * expected->after_tsumo +
                               luck->deal_ins * expected->after_deal_in};
    worth.prospect.chances[OTHER_DRAWS_WIN] = luck->tsumo;
    worth.prospect.chances[OTHER_DEALS_IN] = luck->deal_ins;
    float endings = luck->tsumo + luck->deal_ins;
    for (int payer = 0; payer < SEATS; payer++)
        for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
            float stated = expected->ron[type] * (float)luck->watched[payer][type];
            if (stated == 0) continue;
            float more = (float)(luck->discarded_by[payer] >> type & 1) - stated;
            Estimate ron = ron_estimate(thinker, *start, seat, payer, type);
            estimate_add(&worth, more, &ron);
            endings += more;
        }
    estimate_add(&worth, -endings, &expected->passed);
    return worth;
}
