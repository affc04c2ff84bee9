#include "riichi/engine/outlook.h"

#include "mahjong/scoring/value.h"
#include "riichi/legal.h"
#include "riichi/measure.h"

#define CLOSED_ONLY                                                                                \
    (YAKU(PINFU) | YAKU(IIPEIKOU) | YAKU(RYANPEIKOU) | YAKU(CHIITOITSU) | YAKU(SANANKOU) |         \
     YAKU(SUUANKOU_TANKI) | YAKU(KOKUSHI) | YAKU(KOKUSHI_13))

enum { GOOD_WAIT_COPIES = 5 };

/* A hand as the look-ahead changes it. */
typedef struct {
    const Sight *sight;
    const Waiting *waiting;
    Setting setting;
    TesseraMjTiles tiles;
    PackedHand packed;
    uint8_t unseen[TESSERA_MJ_TYPES];
    int dora;
} Probe;

/* Sums over the unseen copies of a ready hand's waits. Points are in mangan. */
typedef struct {
    int copies, yaku_copies, open_copies; /* the last would have a yaku after a call too */
    float quiet_points, riichi_points, most_points;
    bool furiten;
} Waits;

static void change(Probe *probe, int type, int copies) {
    probe->tiles.counts[type] += copies;
    probe->dora += copies * probe->sight->dora[type];
    packed_change(&probe->packed, type, copies);
}

static float in_mangan(const Probe *probe, HandValue value, int more_han) {
    if (value.yaku & YAKUMAN_SET) return 4;
    return (float)tsr_basic_points(&probe->setting.rules, value.han + more_han, value.fu) /
           MANGAN_BASIC;
}

static Waits rate_waits(Probe *probe, TesseraMjTypes types, TesseraMjTypes discarded) {
    Waits waits = {.furiten = types & discarded};
    while (types) {
        int type = pop_bit(&types), copies = probe->unseen[type];
        CompleteHand complete;
        if (!copies) continue;
        probe->tiles.counts[type]++;
        tsr_complete_hand(&probe->setting, probe->tiles.counts, &complete);
        HandValue value = tsr_best_value(&probe->setting, &complete, type);
        probe->tiles.counts[type]--;
        int dora = probe->dora + probe->sight->dora[type];
        float quiet = value.yaku ? in_mangan(probe, value, dora) : 0;
        /* A self-draw, ippatsu or an ura dora adds a han more often than not. */
        float riichi = probe->waiting->open ? quiet
                                            : 0.35F * in_mangan(probe, value, dora + 1) +
                                                  0.4F * in_mangan(probe, value, dora + 2) +
                                                  0.25F * in_mangan(probe, value, dora + 3);
        waits.copies += copies;
        waits.yaku_copies += value.yaku ? copies : 0;
        waits.open_copies += value.yaku & ~CLOSED_ONLY ? copies : 0;
        waits.quiet_points += (float)copies * quiet;
        waits.riichi_points += (float)copies * riichi;
        if (riichi > waits.most_points) waits.most_points = riichi;
    }
    return waits;
}

/* Grows with the copies as the chance to win does. */
static float pull(int copies, bool furiten) {
    float worth = (float)copies * (furiten ? 0.4F : 1);
    return worth / (worth + 5);
}

static int usable_copies(const Probe *probe, const Waits *waits) {
    return probe->waiting->open ? waits->yaku_copies : waits->copies;
}

static float per_copy(float points, int copies) {
    return copies ? points / (float)copies : 0;
}

static void rate_ready(Probe *probe, Outlook *outlook) {
    Waits waits = rate_waits(probe, probe->waiting->useful, probe->waiting->discarded);
    int usable = usable_copies(probe, &waits);
    float reach = 2 * pull(usable, waits.furiten),
          quiet = 2 * pull(waits.yaku_copies, waits.furiten);
    float quiet_points = per_copy(waits.quiet_points, waits.yaku_copies);
    float riichi_points = per_copy(waits.riichi_points, usable);
    const float figures[OUTLOOK_FIGURES] = {reach,
                                            quiet,
                                            quiet_points,
                                            riichi_points,
                                            reach * riichi_points,
                                            quiet * quiet_points,
                                            waits.most_points,
                                            (float)waits.copies / 8,
                                            (float)(waits.copies - waits.yaku_copies) / 4,
                                            !waits.yaku_copies,
                                            quiet_points >= 0.95F,
                                            quiet_points >= 0.48F};
    memcpy(outlook->figures, figures, sizeof figures);
    outlook->winning_copies = probe->waiting->riichi ? waits.copies : waits.yaku_copies;
}

/* The best ready hand that a discard leaves. Speed is worth something besides the points. */
static Waits best_ready(Probe *probe, TesseraMjTypes discards) {
    Waits best = {0};
    float best_merit = -1;
    while (discards) {
        int type = pop_bit(&discards), shanten;
        change(probe, type, -1);
        if (packed_shanten(&probe->packed) == 0) {
            TesseraMjTypes types = packed_useful(&probe->packed, &shanten);
            Waits waits = rate_waits(probe, types, probe->waiting->discarded | type_bit(type));
            int usable = usable_copies(probe, &waits);
            float merit =
                pull(usable, waits.furiten) * (0.3F + per_copy(waits.riichi_points, usable));
            if (merit > best_merit) best = waits, best_merit = merit;
        }
        change(probe, type, 1);
    }
    return best;
}

/* How many others can feed a type: all three for a triplet, and one for a run. */
static float feeders(const Probe *probe, int type, TesseraMjTypes runs) {
    return probe->tiles.counts[type] == 2 ? 2.5F : (float)(runs >> type & 1);
}

static void rate_one_away(Probe *probe, TesseraMjTypes runs, Outlook *outlook) {
    float *sums = outlook->figures;
    for (TesseraMjTypes draws = probe->waiting->useful; draws;) {
        int type = pop_bit(&draws);
        float weight = (float)probe->unseen[type] / 16, fed = feeders(probe, type, runs);
        if (!probe->unseen[type]) continue;
        change(probe, type, 1);
        probe->unseen[type]--;
        Waits waits = best_ready(probe, outlook->idle);
        probe->unseen[type]++;
        change(probe, type, -1);
        int usable = usable_copies(probe, &waits);
        float reach = 2 * weight * pull(usable, waits.furiten);
        float quiet = 2 * weight * pull(waits.yaku_copies, waits.furiten);
        float called = fed * weight * pull(waits.open_copies, waits.furiten);
        float quiet_points = per_copy(waits.quiet_points, waits.yaku_copies);
        sums[0] += reach;
        sums[1] += reach * per_copy(waits.riichi_points, usable);
        sums[2] += quiet;
        sums[3] += quiet * quiet_points;
        sums[4] += called;
        sums[5] += called * quiet_points;
        sums[6] += usable >= GOOD_WAIT_COPIES && !waits.furiten ? weight : 0;
        sums[7] += waits.furiten ? weight : 0;
        sums[8] += usable ? 0 : weight;
    }
    sums[9] = sums[0] > 0 ? sums[1] / sums[0] : 0;
    sums[10] = 2 * sums[0] / (sums[0] + 1);
    sums[11] = sums[9] * sums[10];
}

static void rate_two_away(Probe *probe, Outlook *outlook) {
    float *sums = outlook->figures;
    for (TesseraMjTypes draws = probe->waiting->useful; draws;) {
        int drawn = pop_bit(&draws), widest = 0;
        if (!probe->unseen[drawn]) continue;
        packed_change(&probe->packed, drawn, 1);
        for (TesseraMjTypes discards = outlook->idle; discards;) {
            int type = pop_bit(&discards), shanten;
            packed_change(&probe->packed, type, -1);
            if (packed_shanten(&probe->packed) == 1) {
                TesseraMjTypes useful = packed_useful(&probe->packed, &shanten);
                widest = max_int(widest,
                                 unseen_copies(probe->sight, useful) - (int)(useful >> drawn & 1));
            }
            packed_change(&probe->packed, type, 1);
        }
        packed_change(&probe->packed, drawn, -1);
        sums[0] += (float)(probe->unseen[drawn] * widest) / 512;
    }
    sums[1] = 2 * sums[0] / (sums[0] + 1);
    sums[2] = per_copy(32 * sums[0], probe->waiting->useful_copies);
}

/* A copy is idle if a useless honour would do as well in its place. */
static TesseraMjTypes find_idle(Probe *probe, TesseraMjTypes held) {
    TesseraMjTypes spare = ~(held | probe->waiting->useful) & HONOUR_TYPES;
    if (!spare) return held;
    TesseraMjTypes idle = 0;
    PackedHand hand = probe->packed;
    packed_change(&hand, lowest_bit(spare), 1);
    while (held) {
        int type = pop_bit(&held);
        packed_change(&hand, type, -1);
        idle |= (TesseraMjTypes)(packed_shanten(&hand) <= probe->waiting->shanten) << type;
        packed_change(&hand, type, 1);
    }
    return idle;
}

void tsr_ri_look_ahead(const Sight *sight, const Waiting *waiting, Outlook *outlook) {
    const TesseraRiState *state = sight->state;
    *outlook = (Outlook){0};
    tsr_ri_find_routes(sight, waiting, outlook);
    Probe probe = {.sight = sight,
                   .waiting = waiting,
                   .tiles = waiting->hand.concealed,
                   .packed = packed_hand(waiting->hand.concealed.counts),
                   .dora = outlook->dora};
    memcpy(probe.unseen, sight->unseen, sizeof probe.unseen);
    HandDigest digest = packed_digest(&probe.packed);
    TesseraMjTypes held = digest_types(&digest, DIGEST_HELD);
    if (waiting->shanten > 0) outlook->idle = find_idle(&probe, held);
    if (waiting->shanten <= 1) {
        TesseraMjWin win = {.seat = seat_wind(state, sight->seat), .round = round_wind(state)};
        probe.setting = tsr_win_setting(&waiting->hand, &win, &state->rules.scoring);
    }
    if (waiting->shanten == 0) rate_ready(&probe, outlook);
    if (waiting->shanten == 1) rate_one_away(&probe, run_makers(held), outlook);
    if (waiting->shanten == 2) rate_two_away(&probe, outlook);
}
