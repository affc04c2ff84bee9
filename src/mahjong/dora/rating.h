/* The dora problem's scoring rule. */
#ifndef TSR_MAHJONG_DORA_RATING_H
#define TSR_MAHJONG_DORA_RATING_H

#include <tessera/mahjong/dora.h>

static inline int dora_form_factor(TesseraMjForm form) {
    return form == TESSERA_MJ_SEVEN_PAIRS ? 7 : form == TESSERA_MJ_THIRTEEN_ORPHANS ? 13 : 1;
}

static inline bool is_dora(const TesseraMjDoraCase *problem, int type) {
    return problem->dora >> type & 1;
}

/* The ways to pick `used` copies of a type, from 0 to 4, out of those not discarded. */
static inline int dora_ways(const TesseraMjDoraCase *problem, int type, int used) {
    static const uint8_t choose[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    return choose[TESSERA_MJ_COPIES - problem->discarded[type]][used];
}

/* What `used` copies of a type multiply a hand's score by. */
static inline uint64_t dora_weight(const TesseraMjDoraCase *problem, int type, int used) {
    return (uint64_t)dora_ways(problem, type, used) << (is_dora(problem, type) ? used : 0);
}

/* Refuses a fifth discard, and a dora that is no type. The rest of this file assumes it passed. */
TesseraStatus tsr_dora_check(const TesseraMjDoraCase *problem, TesseraError *error);

/* Given a hand's form and groups, which hold at most four of a type, puts the groups in order and
 * fills in its tiles, factors and score. */
void tsr_dora_rate(const TesseraMjDoraCase *problem, TesseraMjDoraHand *hand);

#endif
