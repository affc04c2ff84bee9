#include "support/slow_table.h"

#include <math.h>
#include <tessera/mahjong/shanten.h>

#include "mahjong/advice/table/rates.h"
#include "support/check.h"

enum { STICK = 1000, NEVER = -1000000000 };

typedef struct {
    const TesseraMjStudyOptions *options;
    int draws, unseen;
    TesseraMjHand hand;
    int live[TESSERA_MJ_TYPES];
    TesseraMjTypes discarded;
} Player;

typedef struct {
    double at[TESSERA_MJ_MOST_DRAWS + 1]; /* by draws left */
} Values;

/* Each sums, over the winning tiles, their rates and their rates times what they bring. */
typedef struct {
    double draw_rate, draw_gain, draw_ippatsu, ron_rate, ron_gain, ron_ippatsu;
    TesseraMjTypes winning;
    bool ready;
    Stance stance;
} Wait;

/* What follows from keeping each type: drawn, or called from either side. */
typedef struct {
    Values drawn[TESSERA_MJ_TYPES], called[2][TESSERA_MJ_TYPES];
} Futures;

static const Rates *const rates = &tsr_table_rates;

static Values values_of(const Player *player, int moves, bool may_declare);

static bool is_open(const Player *player) {
    for (int i = 0; i < player->hand.meld_count; i++)
        if (player->hand.melds[i].called) return true;
    return false;
}

static int points(const Player *player, int type, bool tsumo, bool riichi, bool ippatsu) {
    const TesseraMjAdviceOptions *options = &player->options->advice;
    TesseraMjWin win = {.tile = type,
                        .tsumo = tsumo,
                        .riichi = riichi,
                        .ippatsu = riichi && ippatsu,
                        .seat = options->seat,
                        .dora = options->dora};
    TesseraMjScore score;
    assert_ok(tessera_mj_score(&player->hand, &win, NULL, &score, NULL));
    return score.points;
}

static Wait wait_of(const Player *player, bool riichi) {
    Wait wait = {.stance = riichi ? IN_RIICHI : is_open(player) ? OPEN : QUIET};
    TesseraMjTypes waits = 0;
    if (tessera_mj_shanten_useful(&player->hand.concealed, &waits) != 0) return wait;
    double sticks = rates->sticks + (riichi ? STICK : 0);
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        int copies = waits >> type & 1 ? player->live[type] : 0;
        wait.ready |= copies > 0;
        int tsumo = copies ? points(player, type, true, riichi, false) : 0;
        if (!tsumo) continue;
        wait.winning |= type_bit(type);
        int kind = wait_kind(type, waits, copies), ron = points(player, type, false, riichi, false);
        double rate =
            copies * (double)rates->draw_by_stance[wait.stance] * rates->draw_by_kind[kind];
        wait.draw_rate += rate;
        wait.draw_gain += rate * (tsumo + sticks);
        wait.draw_ippatsu += rate * (points(player, type, true, riichi, true) - tsumo);
        if (!ron || waits & player->discarded) continue;
        rate = copies * (double)rates->ron_by_kind[wait.stance][kind] *
               (player->options->advice.dora.counts[type] ? rates->ron_if_dora : 1);
        wait.ron_rate += rate;
        wait.ron_gain += rate * (ron + sticks);
        wait.ron_ippatsu += rate * (points(player, type, false, riichi, true) - ron);
    }
    return wait;
}

static int round_of(int left) {
    return max_int(1, TESSERA_MJ_TURNS - left);
}

static double wall_of(const Player *player, int left) {
    return (player->unseen - (player->draws - left)) / (double)rates->pace;
}

/* The value of a round, given what a win on a discard gains and what going on is worth. */
static double after_others(const Player *player, const Wait *wait, int left, double ron_gain,
                           double going_on) {
    int round = round_of(left);
    bool riichi = wait->stance == IN_RIICHI;
    double each = rates->ron_by_round[wait->stance][round] / wall_of(player, left);
    each /= crowding((float)(each * wait->ron_rate));
    double seat =
        player->options->advice.seat ? (4 - rates->dealer_loss) / 3.0 : rates->dealer_loss;
    double ends = rates->ends[riichi][round], loss = seat * rates->loss[riichi][round];
    return each * ron_gain + (1 - each * wait->ron_rate) * ((1 - ends) * going_on - ends * loss);
}

static Values after_riichi(const Player *player) {
    Wait wait = wait_of(player, true);
    Values declaring = {{NEVER}};
    double later = after_others(player, &wait, 0, wait.ron_gain, rates->ready_pay[1]);
    for (int left = 1; left <= player->draws; left++) {
        double wall = wall_of(player, left);
        double drawing = wait.draw_gain / wall + (1 - wait.draw_rate / wall) * later;
        declaring.at[left] =
            after_others(player, &wait, left, wait.ron_gain + rates->ippatsu_ron * wait.ron_ippatsu,
                         drawing + rates->ippatsu_draw * wait.draw_ippatsu / wall) -
            STICK;
        later = after_others(player, &wait, left, wait.ron_gain, drawing);
    }
    return declaring;
}

static void try_discards(const Player *full, TesseraMjTypes banned, int moves, Values *best) {
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        Player next = *full;
        if (banned & type_bit(type) || !next.hand.concealed.counts[type]--) continue;
        next.discarded |= type_bit(type);
        if (tessera_mj_shanten(&next.hand.concealed) >= moves) continue;
        Values after = values_of(&next, moves, true);
        for (int left = 0; left <= full->draws; left++)
            best->at[left] = fmax(best->at[left], after.at[left]);
    }
}

/* `full` holds the called tile among its concealed ones. */
static void try_call(Player full, TesseraMjGroup meld, int type, int moves, Values *best) {
    TesseraMjTiles tiles = tessera_mj_group_tiles(meld);
    if (!tiles.counts[type] || full.hand.meld_count == TESSERA_MJ_MOST_MELDS) return;
    TesseraMjTypes banned = type_bit(type);
    for (int other = 0; other < TESSERA_MJ_TYPES; other++) {
        if (full.hand.concealed.counts[other] < tiles.counts[other]) return;
        full.hand.concealed.counts[other] -= tiles.counts[other];
        bool far_end = meld.kind == TESSERA_MJ_RUN && type_suit(other) == type_suit(type) &&
                       ((type == meld.type && other == type + 3) ||
                        (type == meld.type + 2 && other == type - 3));
        if (far_end) banned |= type_bit(other);
    }
    full.hand.melds[full.hand.meld_count++] = meld;
    try_discards(&full, banned, moves, best);
}

static void try_keeping(const Player *player, int type, int moves, Futures *futures) {
    Player full = *player;
    full.live[type]--;
    full.hand.concealed.counts[type]++;
    try_discards(&full, type_bit(type), moves, &futures->drawn[type]);
    if (player->options->no_calls) return;
    try_call(full, (TesseraMjGroup){TESSERA_MJ_TRIPLET, type, 0, true}, type, moves,
             &futures->called[FROM_OTHERS][type]);
    futures->called[FROM_LEFT][type] = futures->called[FROM_OTHERS][type];
    for (int first = max_int(type - 2, 0); first <= type; first++)
        try_call(full, (TesseraMjGroup){TESSERA_MJ_RUN, first, 0, true}, type, moves,
                 &futures->called[FROM_LEFT][type]);
}

/* The value of the calls and the draw, where `later` is that of the same hand a turn on. */
static double own_turn(const Player *player, const Wait *wait, const Futures *futures, int left,
                       double later) {
    double wall = wall_of(player, left);
    double drawing = later + (wait->draw_gain - wait->draw_rate * later) / wall;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        drawing += player->live[type] * fmax(futures->drawn[type].at[left - 1] - later, 0) / wall;
    double offers = 0, gain = 0;
    for (int side = 0; side < 2; side++)
        for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
            double lead = futures->called[side][type].at[left - 1] - drawing;
            double rate = rates->offers[side][tile_class(type)][round_of(left)] / wall *
                          player->live[type] *
                          (player->options->advice.dora.counts[type] ? rates->offer_if_dora : 1);
            if (lead > 0) offers += rate, gain += rate * lead;
        }
    return drawing + gain / crowding((float)offers);
}

static Values values_of(const Player *player, int moves, bool may_declare) {
    Wait wait = wait_of(player, false);
    Values never, values;
    for (size_t left = 0; left < COUNT_OF(never.at); left++)
        never.at[left] = NEVER;
    Futures futures;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        futures.drawn[type] = futures.called[0][type] = futures.called[1][type] = never;
        if (moves > 1 && player->live[type] && !(wait.winning & type_bit(type)))
            try_keeping(player, type, moves - 1, &futures);
    }
    Values declared = may_declare && wait.ready && !is_open(player) ? after_riichi(player) : never;
    values.at[0] = after_others(player, &wait, 0, wait.ron_gain,
                                wait.ready ? rates->ready_pay[0] : rates->unready_pay);
    for (int left = 1; left <= player->draws; left++) {
        double going_on = own_turn(player, &wait, &futures, left, values.at[left - 1]);
        values.at[left] =
            fmax(after_others(player, &wait, left, wait.ron_gain, going_on), declared.at[left]);
    }
    return values;
}

double slow_table_value(const TesseraMjHand *hand, const TesseraMjStudyOptions *options, int draws,
                        int moves, bool riichi) {
    Player player = {
        .options = options, .draws = draws, .hand = *hand, .discarded = options->advice.discarded};
    TesseraMjTiles held = tessera_mj_hand_tiles(hand);
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        player.unseen += player.live[type] =
            TESSERA_MJ_COPIES - held.counts[type] - options->advice.seen.counts[type];
    Wait none = {.stance = QUIET};
    double idle = rates->unready_pay;
    for (int left = 0; left <= draws; left++)
        idle = after_others(&player, &none, left, 0, idle);
    return (riichi ? after_riichi(&player) : values_of(&player, moves, false)).at[draws] - idle;
}
