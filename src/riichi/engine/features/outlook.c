#include "riichi/engine/features/hand.h"

#include "base/random.h"
#include "mahjong/scoring/value.h"
#include "riichi/legal.h"
#include "riichi/measure.h"

#define CLOSED_ONLY                                                                                \
    (YAKU(PINFU) | YAKU(IIPEIKOU) | YAKU(RYANPEIKOU) | YAKU(CHIITOITSU) | YAKU(SANANKOU) |         \
     YAKU(SUUANKOU_TANKI) | YAKU(KOKUSHI) | YAKU(KOKUSHI_13))

enum { GOOD_WAIT_COPIES = 5 };

/* A hand as the search changes it. */
typedef struct {
    const Observation *seen;
    const Afterstate *after;
    const WinValues *wins;
    ScoreCache *scores;
    Setting setting;
    uint64_t key; /* of the tiles and the melds */
    TesseraMjTiles tiles;
    PackedHand packed;
    uint8_t unseen[TESSERA_MJ_TYPES];
    int dora;
} Probe;

static uint64_t type_key(int type) {
    return mix_bits((uint64_t)type + 1);
}

static void change(Probe *probe, int type, int copies) {
    probe->key += (uint64_t)copies * type_key(type);
    probe->tiles.counts[type] += copies;
    probe->dora += copies * probe->seen->dora[type];
    packed_change(&probe->packed, type, copies);
}

/* A win on a discard, before its dora. */
typedef struct {
    uint8_t han, fu;
    bool has_yaku : 1, has_open_yaku : 1, yakuman : 1;
} Win;

static Win score_win(Probe *probe, int type) {
    enum { WIN_BITS = 8 * sizeof(Win) };
    uint64_t key = mix_bits(probe->key + 5 * type_key(type + TESSERA_MJ_TYPES)),
             tag = key >> WIN_BITS;
    uint64_t *entry = &probe->scores->entries[key % COUNT_OF(probe->scores->entries)];
    Win win = {0};
    if (*entry >> WIN_BITS == tag) return *(Win *)memcpy(&win, entry, sizeof win);
    CompleteHand complete;
    probe->tiles.counts[type]++;
    tsr_complete_hand(&probe->setting, probe->tiles.counts, &complete);
    HandValue value = tsr_best_value(&probe->setting, &complete, type);
    probe->tiles.counts[type]--;
    win = (Win){value.han, value.fu, value.yaku != 0, (value.yaku & ~CLOSED_ONLY) != 0,
                (value.yaku & YAKUMAN_SET) != 0};
    *entry = tag << WIN_BITS;
    memcpy(entry, &win, sizeof win);
    return win;
}

static float in_mangan(const Probe *probe, Win win, int more_han) {
    if (win.yakuman) return 4;
    return (float)tsr_basic_points(&probe->setting.rules, win.han + more_han, win.fu) /
           MANGAN_BASIC;
}

static Waits rate_waits(Probe *probe, TesseraMjTypes types, TesseraMjTypes discarded) {
    Waits waits = {.furiten = types & discarded};
    while (types) {
        int type = pop_bit(&types), copies = probe->unseen[type];
        if (!copies) continue;
        Win win = score_win(probe, type);
        int dora = probe->dora + probe->seen->dora[type];
        float dama = win.has_yaku ? in_mangan(probe, win, dora) : 0;
        /* A self-draw, ippatsu or an ura dora adds a han more often than not. */
        float riichi = probe->after->open ? dama
                                          : 0.35F * in_mangan(probe, win, dora + 1) +
                                                0.4F * in_mangan(probe, win, dora + 2) +
                                                0.25F * in_mangan(probe, win, dora + 3);
        waits.copies += copies;
        waits.yaku_copies += win.has_yaku * copies;
        waits.yaku_types |= (TesseraMjTypes)win.has_yaku << type;
        waits.open_copies += win.has_open_yaku * copies;
        int han = min_int(win.han + dora, MOST_HAN), fu = fu_class(win.fu);
        float live = (float)copies * probe->seen->in_wall[type];
        waits.live += live;
        waits.yaku_live += (float)win.has_yaku * live;
        waits.dama_value +=
            (float)(win.has_yaku * copies) * probe->wins->of[probe->after->open][han][fu];
        waits.riichi_value += (float)copies * probe->wins->of[stance_of(false, true)][han][fu];
        waits.dama_points += (float)copies * dama;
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
    return probe->after->open ? waits->yaku_copies : waits->copies;
}

static float per_copy(float points, int copies) {
    return copies ? points / (float)copies : 0;
}

static void rate_tenpai(Probe *probe, Outlook *outlook) {
    Waits waits = outlook->waits = rate_waits(probe, probe->after->useful, probe->after->discarded);
    int usable = usable_copies(probe, &waits);
    float reach = 2 * pull(usable, waits.furiten),
          dama = 2 * pull(waits.yaku_copies, waits.furiten);
    float dama_points = per_copy(waits.dama_points, waits.yaku_copies);
    float riichi_points = per_copy(waits.riichi_points, usable);
    const float figures[OUTLOOK_FIGURES] = {reach,
                                            dama,
                                            dama_points,
                                            riichi_points,
                                            reach * riichi_points,
                                            dama * dama_points,
                                            waits.most_points,
                                            (float)waits.copies / 8,
                                            (float)(waits.copies - waits.yaku_copies) / 4,
                                            !waits.yaku_copies,
                                            dama_points >= 0.95F,
                                            dama_points >= 0.48F};
    memcpy(outlook->figures, figures, sizeof figures);
    outlook->winning_copies = probe->after->riichi ? waits.copies : waits.yaku_copies;
}

/* The best tenpai hand that a discard leaves. Speed is worth something besides the points. */
static Waits best_tenpai(Probe *probe, TesseraMjTypes discards) {
    Waits best = {0};
    float best_merit = -1;
    while (discards) {
        int type = pop_bit(&discards), shanten;
        change(probe, type, -1);
        if (packed_shanten(&probe->seen->state->rules, &probe->packed) == 0) {
            TesseraMjTypes types =
                packed_useful(&probe->seen->state->rules, &probe->packed, &shanten);
            Waits waits = rate_waits(probe, types, probe->after->discarded | type_bit(type));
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
    for (TesseraMjTypes draws = probe->after->useful; draws;) {
        int type = pop_bit(&draws);
        float weight = (float)probe->unseen[type] / 16, fed = feeders(probe, type, runs);
        if (!probe->unseen[type]) continue;
        change(probe, type, 1);
        probe->unseen[type]--;
        Waits waits = best_tenpai(probe, outlook->idle);
        probe->unseen[type]++;
        change(probe, type, -1);
        outlook->steps[outlook->step_count++] = (Step){type, fed, waits};
        int usable = usable_copies(probe, &waits);
        float reach = 2 * weight * pull(usable, waits.furiten);
        float dama = 2 * weight * pull(waits.yaku_copies, waits.furiten);
        float called = fed * weight * pull(waits.open_copies, waits.furiten);
        float dama_points = per_copy(waits.dama_points, waits.yaku_copies);
        sums[0] += reach;
        sums[1] += reach * per_copy(waits.riichi_points, usable);
        sums[2] += dama;
        sums[3] += dama * dama_points;
        sums[4] += called;
        sums[5] += called * dama_points;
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
    for (TesseraMjTypes draws = probe->after->useful; draws;) {
        int drawn = pop_bit(&draws), widest = 0;
        if (!probe->unseen[drawn]) continue;
        packed_change(&probe->packed, drawn, 1);
        for (TesseraMjTypes discards = outlook->idle; discards;) {
            int type = pop_bit(&discards), shanten;
            packed_change(&probe->packed, type, -1);
            if (packed_shanten(&probe->seen->state->rules, &probe->packed) == 1) {
                TesseraMjTypes useful =
                    packed_useful(&probe->seen->state->rules, &probe->packed, &shanten);
                widest = max_int(widest,
                                 unseen_copies(probe->seen, useful) - (int)(useful >> drawn & 1));
            }
            packed_change(&probe->packed, type, 1);
        }
        packed_change(&probe->packed, drawn, -1);
        sums[0] += (float)(probe->unseen[drawn] * widest) / 512;
    }
    sums[1] = 2 * sums[0] / (sums[0] + 1);
    sums[2] = per_copy(32 * sums[0], probe->after->ukeire);
}

/* A copy is idle if a useless honour would do as well in its place. */
static TesseraMjTypes find_idle(Probe *probe, TesseraMjTypes held) {
    TesseraMjTypes spare = ~(held | probe->after->useful) & HONOUR_TYPES;
    if (!spare) return held;
    TesseraMjTypes idle = 0;
    PackedHand hand = probe->packed;
    packed_change(&hand, lowest_bit(spare), 1);
    while (held) {
        int type = pop_bit(&held);
        packed_change(&hand, type, -1);
        idle |= (TesseraMjTypes)(packed_shanten(&probe->seen->state->rules, &hand) <=
                                 probe->after->shanten)
                << type;
        packed_change(&hand, type, 1);
    }
    return idle;
}

static void start_scoring(Probe *probe, TesseraMjTypes held) {
    const TesseraRiState *state = probe->seen->state;
    const TesseraMjHand *hand = &probe->after->hand;
    TesseraMjWin win = {.seat = seat_wind(state, probe->seen->seat), .round = round_wind(state)};
    probe->setting = tsr_win_setting(hand, &win, &state->rules.scoring);
    for (const TesseraMjGroup *meld = hand->melds; meld < hand->melds + hand->meld_count; meld++)
        probe->key += type_key(meld->type + 256 * (1 + meld->called + 2 * meld->kind));
    while (held) {
        int type = pop_bit(&held);
        probe->key += hand->concealed.counts[type] * type_key(type);
    }
    if (!probe->scores->started) *probe->scores = (ScoreCache){.started = true};
}

void tsr_ri_find_outlook(const Situation *situation, const Afterstate *after, ScoreCache *scores,
                         Outlook *outlook) {
    memset(outlook, 0, offsetof(Outlook, steps));
    tsr_ri_find_routes(&situation->seen, after, outlook);
    Probe probe = {.seen = &situation->seen,
                   .after = after,
                   .wins = situation->wins,
                   .scores = scores,
                   .tiles = after->hand.concealed,
                   .packed = packed_hand(after->hand.concealed.counts),
                   .dora = outlook->dora};
    memcpy(probe.unseen, probe.seen->unseen, sizeof probe.unseen);
    if (after->shanten > 0) outlook->idle = find_idle(&probe, outlook->held);
    if (after->shanten <= 1) start_scoring(&probe, outlook->held);
    if (after->shanten == 0) rate_tenpai(&probe, outlook);
    if (after->shanten == 1)
        rate_one_away(&probe, is_sanma(&probe.seen->state->rules) ? 0 : run_makers(outlook->held),
                      outlook);
    if (after->shanten == 2) rate_two_away(&probe, outlook);
}
