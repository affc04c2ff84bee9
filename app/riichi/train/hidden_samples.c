#include "riichi/train/hidden_samples.h"

#include "riichi/legal.h"
#include "riichi/settle.h"

enum { MISSES_ASKED = 5 };

static int random_type(Random *random, TesseraMjTypes types) {
    for (uint32_t skipped = random_below(random, count_bits(types)); skipped; skipped--)
        types &= types - 1;
    return lowest_bit(types);
}

/* Whether `seat` has a yaku with a discard of `type`, and if so the size of its win. */
static bool find_win(const Observation *seen, int seat, int type, Random *random,
                     OpponentTarget *target) {
    TesseraRiState state = *seen->state;
    state.turn = seen->seat;
    state.last = (TesseraRiAction){.kind = TESSERA_RI_DISCARD, .actor = seen->seat, .tile = type};
    TesseraRiResult ura = {.ura_count = state.indicator_count};
    for (int i = 0; i < ura.ura_count; i++)
        ura.ura[i] = random_type(random, types_in_play(is_sanma(&state.rules)));
    TesseraMjScore score;
    tsr_ri_score(&state, seat, &ura, &score);
    if (score.verdict != TESSERA_MJ_WON) return false;
    float size = (float)score.points / dealer_factor(&state, seat);
    target->yakuman = size >= YAKUMAN_SIZE;
    spread_over_sizes(loss_sizes, LOSS_SIZES, size, 1 - target->yakuman, target->sizes);
    return true;
}

/* The types to ask about, and each one's weight: a wait, since those are few, and some others. */
static int choose_types(const TesseraRiPlayer *player, TesseraMjTypes in_play, Random *random,
                        int *types, OpponentTarget *targets) {
    TesseraMjTypes unsafe = in_play & ~safe_types(player);
    TesseraMjTypes strata[] = {unsafe & player->useful, unsafe & ~player->useful};
    int count = 0;
    for (int stratum = 0; stratum < 2; stratum++) {
        int size = count_bits(strata[stratum]), asked = min_int(size, stratum ? MISSES_ASKED : 2);
        for (int i = 0; i < asked; i++, count++) {
            types[count] = random_type(random, strata[stratum]);
            strata[stratum] &= ~type_bit(types[count]);
            targets[count] =
                (OpponentTarget){.near = UNKNOWN, .weight = 0.3F * (float)size / (float)asked};
        }
    }
    return count;
}

static void sample_opponent(const TesseraRiNetwork *network, const Observation *seen, int seat,
                            Random *random, SampleSink sink) {
    const TesseraRiPlayer *player = &seen->state->players[seat];
    bool asks_tenpai = !random_below(random, 6),
         asks_tiles = !player->shanten && !random_below(random, 2);
    if (!asks_tenpai && !asks_tiles) return;
    int types[MOST_QUESTIONS];
    OpponentTarget targets[MOST_QUESTIONS];
    int count = asks_tiles ? choose_types(player, types_in_play(is_sanma(&seen->state->rules)),
                                          random, types, targets)
                           : 0;
    for (int i = 0; i < count; i++)
        targets[i].answer = player_waits_on(player, types[i]) && !player_is_furiten(player) &&
                            find_win(seen, seat, types[i], random, &targets[i]);
    if (asks_tenpai) {
        targets[count] =
            (OpponentTarget){!player->shanten, .near = player->shanten <= 1, .weight = 1};
        if (!player->shanten && player->useful)
            find_win(seen, seat, random_type(random, player->useful), random, &targets[count]);
        types[count++] = TESSERA_MJ_NONE;
    }
    Tells tells = tsr_ri_find_tells(seen, seat);
    Subject subject = {.seen = seen, .tells = &tells};
    Inputs shared, inputs[MOST_QUESTIONS];
    tsr_ri_describe_shared(network, OPPONENT_MODEL, &subject, &shared);
    Sample sample = {OPPONENT_SAMPLES, .shared = list_inputs(&shared)};
    for (int i = 0; i < count; i++) {
        subject.type = types[i];
        tsr_ri_describe_each(network, OPPONENT_MODEL, &subject, &inputs[i]);
        sample_ask(&sample, &inputs[i], &targets[i]);
    }
    if (count) sink.take(sink.context, &sample);
}

static void sample_wall(const TesseraRiNetwork *network, const Observation *seen, SampleSink sink) {
    WallTarget target;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        target.unseen[type] = target.in_wall[type] = seen->unseen[type];
        for (int i = 1; i < player_count(&seen->state->rules); i++)
            target.in_wall[type] -=
                (float)seen->state->players[seat_after(&seen->state->rules, seen->seat, i)]
                    .concealed.counts[type];
    }
    Subject subject = {.seen = seen};
    Inputs shared, inputs;
    tsr_ri_describe_shared(network, WALL_MODEL, &subject, &shared);
    tsr_ri_describe_each(network, WALL_MODEL, &subject, &inputs);
    Sample sample = {WALL_SAMPLES, .shared = list_inputs(&shared)};
    sample_ask(&sample, &inputs, &target);
    sink.take(sink.context, &sample);
}

/* People swap safe tiles in and out, and throw a copy of the tile that they drew. An engine does
 * neither, so the model would trust the difference between the two kinds of discard too far. */
static void disguise(TesseraRiState *state, Random *random) {
    for (TesseraRiPlayer *player = state->players; player < state->players + SEATS; player++) {
        for (int i = 0; i < player->discard_count; i++)
            player->discards[i].tsumogiri ^= !random_below(random, 6);
        if (!player->riichi && !random_below(random, 6)) player->passed_unchanged = player->passed;
    }
}

void sample_hidden_tiles(const TesseraRiNetwork *network, const TesseraRiState *state, int seat,
                         Random *random, SampleSink sink) {
    TesseraRiState disguised;
    if (!random_below(random, 3)) {
        disguised = *state;
        disguise(&disguised, random);
        state = &disguised;
    }
    Observation seen = observe(state, seat);
    for (int i = 1; i < player_count(&state->rules); i++)
        sample_opponent(network, &seen, seat_after(&seen.state->rules, seat, i), random, sink);
    if (network_has(network, WALL_MODEL) && !random_below(random, 10))
        sample_wall(network, &seen, sink);
}

void sample_discards(const TesseraRiNetwork *network, const Situation *situation,
                     const Afterstate *after, const Luck *luck, Random *random, SampleSink sink) {
    if (after->shanten || !luck->discarded || !network_has(network, RON_MODEL)) return;
    const Observation *seen = &situation->seen;
    TesseraMjTypes live = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        if (seen->unseen[type] && !(after->discarded >> type & 1)) live |= type_bit(type);
    /* The waits count for most, and those that were discarded are few. */
    TesseraMjTypes strata[] = {live & after->useful, live & ~after->useful & luck->discarded,
                               live & ~after->useful & ~luck->discarded};
    static const int most[] = {3, 3, MOST_QUESTIONS};
    static const float weights[] = {2, 1, 1};
    Subject subject = {.seen = seen, .situation = situation, .after = after};
    Inputs shared, inputs[MOST_QUESTIONS];
    RonTarget targets[MOST_QUESTIONS];
    tsr_ri_describe_shared(network, RON_MODEL, &subject, &shared);
    Sample sample = {RON_SAMPLES, .shared = list_inputs(&shared)};
    for (int stratum = 0; stratum < (int)COUNT_OF(strata); stratum++) {
        int size = count_bits(strata[stratum]),
            asked = min_int(min_int(size, most[stratum]), MOST_QUESTIONS - sample.count);
        for (int i = 0; i < asked; i++) {
            int type = subject.type = random_type(random, strata[stratum]), next = sample.count;
            strata[stratum] &= ~type_bit(type);
            float weight = weights[stratum] * (float)size / (float)asked, by_chance = 0;
            for (int seat = 0; seat < SEATS; seat++)
                by_chance += (float)luck->watched[seat][type] * unseen_share(seen, type);
            targets[next] =
                (RonTarget){weight * by_chance, weight * (float)(luck->discarded >> type & 1)};
            tsr_ri_describe_each(network, RON_MODEL, &subject, &inputs[next]);
            sample_ask(&sample, &inputs[next], &targets[next]);
        }
    }
    if (sample.count) sink.take(sink.context, &sample);
}
