#include "mahjong/scoring/yaku.h"

#include "base/common.h"

#define WIND_TYPES (type_bit(TESSERA_MJ_EAST) * 0xF)
#define TERMINAL_TYPES (ORPHAN_TYPES & ~HONOUR_TYPES)
#define IN_EACH_SUIT(ranks) ((TesseraMjTypes)(ranks)*0x40201)
#define OUTSIDE_RUNS IN_EACH_SUIT(0x41)                                /* 123 and 789 */
#define GREEN_TYPES (type_bit(18) * 0xAE | type_bit(TESSERA_MJ_GREEN)) /* 23468s */

static YakuSet yaku_if(bool holds, YakuSet yaku) {
    return holds ? yaku : 0;
}

static bool within(TesseraMjTypes types, TesseraMjTypes allowed) {
    return !(types & ~allowed);
}

/* How many of a few bits are set. Baseline x86-64 has no instruction for it. */
static int count_few(TesseraMjTypes types) {
    int count = 0;
    for (; types; types &= types - 1)
        count++;
    return count;
}

Setting tsr_win_setting(const TesseraMjHand *hand, const TesseraMjWin *win,
                        const TesseraMjRules *rules) {
    Setting setting = {.melds = tsr_sum_melds(hand),
                       .rules = rules ? *rules : (TesseraMjRules){0},
                       .seat_wind = TESSERA_MJ_EAST + win->seat,
                       .round_wind = TESSERA_MJ_EAST + win->round,
                       .tsumo = win->tsumo || win->rinshan || win->first_draw};
    setting.occasion = yaku_if(win->riichi && !win->double_riichi, YAKU(RIICHI)) |
                       yaku_if(win->double_riichi, YAKU(DOUBLE_RIICHI)) |
                       yaku_if(win->ippatsu, YAKU(IPPATSU)) |
                       yaku_if(setting.tsumo && !setting.melds.called, YAKU(MENZEN_TSUMO)) |
                       yaku_if(win->last_tile, setting.tsumo ? YAKU(HAITEI) : YAKU(HOUTEI)) |
                       yaku_if(win->rinshan, YAKU(RINSHAN)) | yaku_if(win->chankan, YAKU(CHANKAN)) |
                       yaku_if(win->first_draw, win->seat == 0 ? YAKU(TENHOU) : YAKU(CHIIHOU));
    return setting;
}

/* 1112345678999 and one more of the suit. */
static bool is_nine_gates(const Readings *readings, int first) {
    return readings->types == SUIT_TYPES << first && readings->counts[first] >= 3 &&
           readings->counts[first + SUIT_RANKS - 1] >= 3;
}

/* Those that the tiles decide, however they are grouped. */
static YakuSet tile_yaku(const Setting *setting, const Readings *readings) {
    TesseraMjTypes types = readings->types | setting->melds.types;
    if (within(types, HONOUR_TYPES)) return YAKU(TSUUIISOU);
    bool tanyao_allowed = !setting->melds.called || !setting->rules.no_open_tanyao;
    YakuSet yaku = yaku_if(!(types & ORPHAN_TYPES) && tanyao_allowed, YAKU(TANYAO)) |
                   yaku_if(within(types, ORPHAN_TYPES), YAKU(HONROUTOU)) |
                   yaku_if(within(types, TERMINAL_TYPES), YAKU(CHINROUTOU)) |
                   yaku_if(within(types, GREEN_TYPES), YAKU(RYUUIISOU));
    int first = type_suit(lowest_bit(types)) * SUIT_RANKS;
    if (!within(types, SUIT_TYPES << first | HONOUR_TYPES)) return yaku;
    if (types & HONOUR_TYPES) return yaku | YAKU(HONITSU);
    return yaku | YAKU(CHINITSU) |
           yaku_if(!setting->melds.count && is_nine_gates(readings, first), YAKU(CHUUREN));
}

static bool in_three_suits(TesseraMjTypes types) {
    return types & types >> SUIT_RANKS & types >> 2 * SUIT_RANKS & SUIT_TYPES;
}

static YakuSet honour_yaku(const Setting *setting, TesseraMjTypes triplets, int pair) {
    if (!(triplets & HONOUR_TYPES)) return 0;
    TesseraMjTypes with_pair = triplets | type_bit(pair);
    YakuSet yaku = yaku_if(triplets & type_bit(setting->seat_wind), YAKU(SEAT_WIND)) |
                   yaku_if(triplets & type_bit(setting->round_wind), YAKU(ROUND_WIND)) |
                   yaku_if(triplets & type_bit(TESSERA_MJ_WHITE), YAKU(HAKU)) |
                   yaku_if(triplets & type_bit(TESSERA_MJ_GREEN), YAKU(HATSU)) |
                   yaku_if(triplets & type_bit(TESSERA_MJ_RED), YAKU(CHUN));
    if (within(DRAGON_TYPES, with_pair))
        yaku |= within(DRAGON_TYPES, triplets) ? YAKU(DAISANGEN) : YAKU(SHOUSANGEN);
    if (within(WIND_TYPES, with_pair))
        yaku |= within(WIND_TYPES, triplets) ? YAKU(DAISUUSHII) : YAKU(SHOUSUUSHII);
    return yaku;
}

static YakuSet group_yaku(const Setting *setting, const Reading *reading) {
    const Melds *melds = &setting->melds;
    TesseraMjTypes runs = reading->runs | melds->runs;
    TesseraMjTypes triplets = reading->triplets | melds->triplets;
    TesseraMjTypes with_pair = triplets | type_bit(reading->pair);
    int quads = count_few(melds->quads);
    YakuSet yaku = honour_yaku(setting, triplets, reading->pair) |
                   yaku_if(runs & runs >> 3 & runs >> 6 & IN_EACH_SUIT(1), YAKU(ITTSU)) |
                   yaku_if(in_three_suits(runs), YAKU(SANSHOKU)) |
                   yaku_if(in_three_suits(triplets), YAKU(SANSHOKU_DOUKOU)) |
                   yaku_if(!runs, YAKU(TOITOI)) | yaku_if(quads == 3, YAKU(SANKANTSU)) |
                   yaku_if(quads == 4, YAKU(SUUKANTSU));
    if (runs && within(runs, OUTSIDE_RUNS) && within(with_pair, ORPHAN_TYPES))
        yaku |= with_pair & HONOUR_TYPES ? YAKU(CHANTA) : YAKU(JUNCHAN);
    if (reading->twin_count && !melds->called)
        yaku |= reading->twin_count == 2 ? YAKU(RYANPEIKOU) : YAKU(IIPEIKOU);
    return yaku;
}

YakuSet tsr_shape_yaku(const Setting *setting, const Readings *readings, const Reading *reading) {
    if (reading->form == TESSERA_MJ_THIRTEEN_ORPHANS) return setting->occasion | YAKU(KOKUSHI);
    return setting->occasion | tile_yaku(setting, readings) |
           (reading->form == TESSERA_MJ_REGULAR ? group_yaku(setting, reading) : YAKU(CHIITOITSU));
}

YakuSet tsr_finish_yaku(const Setting *setting, const Readings *readings, const Reading *reading,
                        YakuSet shape, int tile, TesseraMjWait wait) {
    int concealed = count_few(concealed_triplets(setting, reading, tile, wait));
    bool plain = wait == TESSERA_MJ_WAIT_TWO_SIDED && !reading->triplets && !setting->melds.count &&
                 !pair_fu(setting, reading->pair);
    YakuSet yaku = shape | yaku_if(plain, YAKU(PINFU)) | yaku_if(concealed == 3, YAKU(SANANKOU));
    if (concealed == 4) yaku |= tile == reading->pair ? YAKU(SUUANKOU_TANKI) : YAKU(SUUANKOU);
    if (!(yaku & YAKUMAN_SET)) return yaku;
    /* In both, the widest wait is the one whose winning tile is the spare. */
    if (yaku & YAKU(KOKUSHI) && tile == reading->pair) yaku ^= YAKU(KOKUSHI) | YAKU(KOKUSHI_13);
    if (yaku & YAKU(CHUUREN) && readings->counts[tile] % 2 == 0)
        yaku ^= YAKU(CHUUREN) | YAKU(JUNSEI_CHUUREN);
    return yaku & YAKUMAN_SET;
}
