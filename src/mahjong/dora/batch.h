/* Taking cases into the kernel's lanes, and its levels back to scores. Compiled once for each path.
 */
#ifndef TSR_MAHJONG_DORA_BATCH_H
#define TSR_MAHJONG_DORA_BATCH_H

#include "mahjong/dora/kernel.h"

enum { CASE_SIZE = sizeof(TesseraMjDoraCase), DORA_OFFSET = offsetof(TesseraMjDoraCase, dora) };

/* Each byte of a case, for BYTE_LANES cases. */
typedef struct {
    Bytes bytes[CASE_SIZE];
} CaseLanes;

/* Returns false if any case breaks the rules of tsr_dora_check. */
ALWAYS_INLINE bool load_cases(const TesseraMjDoraCase *problems, CaseLanes *lanes) {
    for (int block = 0; block < CASE_SIZE; block += BLOCK_SIZE) {
        int offset = min_int(block, CASE_SIZE - BLOCK_SIZE);
        transpose_records((const char *)problems + offset, CASE_SIZE, &lanes->bytes[offset]);
    }
    Bytes faulty = {0};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        faulty |= (UnsignedBytes)lanes->bytes[type] > TESSERA_MJ_COPIES;
    for (int byte = TESSERA_MJ_TYPES / 8; byte < 8; byte++)
        faulty |= (lanes->bytes[DORA_OFFSET + byte] & (int8_t)(~ALL_TYPES >> 8 * byte)) != 0;
    return gather_bit(faulty, 7) == 0;
}

ALWAYS_INLINE void weigh_types(const CaseLanes *lanes, int parity,
                               Weights weights[TESSERA_MJ_TYPES]) {
    for (int first = 0; first < TESSERA_MJ_TYPES; first += 8) {
        Shorts dora = widen_bytes(lanes->bytes[DORA_OFFSET + first / 8], parity);
        for (int type = first; type < min_int(first + 8, TESSERA_MJ_TYPES); type++, dora >>= 1)
            weights[type] = weigh(widen_bytes(lanes->bytes[type], parity), -(dora & 1));
    }
}

/* A form's scores, as 3^threes << twos. */
typedef struct {
    uint16_t threes[SHORT_LANES], twos[SHORT_LANES];
} Powers;

enum { NO_HAND = LEVEL_2 }; /* in place of a number of threes */

/* 27 * 12 is 1 modulo 17, so the threes in 17a + 27b are 12 * level modulo 17. */
ALWAYS_INLINE Powers split_levels(Shorts levels) {
    UnsignedShorts possible = (UnsignedShorts)(levels >= 0);
    UnsignedShorts level = (UnsignedShorts)levels & possible;
    UnsignedShorts threes = 12 * level % LEVEL_2, twos = (level - LEVEL_3 * threes) / LEVEL_2;
    threes |= NO_HAND & ~possible;
    Powers powers;
    memcpy(powers.threes, &threes, sizeof threes);
    memcpy(powers.twos, &twos, sizeof twos);
    return powers;
}

ALWAYS_INLINE uint64_t best_score(const Powers forms[TESSERA_MJ_FORMS], int lane) {
    static const uint64_t powers_of_three[NO_HAND + 1] = {
        1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683, 59049, 177147, 531441, 1594323, 4782969};
    uint64_t best = 0;
    UNROLLED
    for (int form = 0; form < TESSERA_MJ_FORMS; form++) {
        uint64_t score = powers_of_three[forms[form].threes[lane]] << forms[form].twos[lane];
        score *= (uint64_t)dora_form_factor(form);
        best = score > best ? score : best;
    }
    return best;
}

/* Reads BYTE_LANES cases, and solves the first `count`. */
static bool solve_lanes(const TesseraMjDoraCase *problems, int count, uint64_t *scores) {
    CaseLanes lanes;
    if (!load_cases(problems, &lanes)) return false;
    for (int parity = 0; parity < min_int(2, count); parity++) {
        Weights weights[TESSERA_MJ_TYPES];
        weigh_types(&lanes, parity, weights);
        Powers forms[TESSERA_MJ_FORMS] = {
            [TESSERA_MJ_REGULAR] = split_levels(best_regular(weights)),
            [TESSERA_MJ_SEVEN_PAIRS] = split_levels(best_seven_pairs(weights)),
            [TESSERA_MJ_THIRTEEN_ORPHANS] = split_levels(best_thirteen_orphans(weights)),
        };
        for (int lane = 0; 2 * lane + parity < count; lane++)
            scores[2 * lane + parity] = best_score(forms, lane);
    }
    return true;
}

/* Returns false if any case breaks the rules of tsr_dora_check. */
static bool solve_batch(const TesseraMjDoraCase *problems, size_t count, uint64_t *scores) {
    for (; count >= BYTE_LANES; count -= BYTE_LANES, problems += BYTE_LANES, scores += BYTE_LANES)
        if (!solve_lanes(problems, BYTE_LANES, scores)) return false;
    if (count == 0) return true;
    TesseraMjDoraCase padded[BYTE_LANES] = {0};
    memcpy(padded, problems, count * sizeof *problems);
    return solve_lanes(padded, (int)count, scores);
}

bool tsr_dora_solve_batch_avx2(const TesseraMjDoraCase *problems, size_t count, uint64_t *scores);

#endif
