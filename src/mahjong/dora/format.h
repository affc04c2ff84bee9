/* The dora problem's file format. */
#ifndef TSR_MAHJONG_DORA_FORMAT_H
#define TSR_MAHJONG_DORA_FORMAT_H

#include <tessera/mahjong/dora.h>

#include "base/case_file.h"
#include "mahjong/types.h"

enum { DORA_CONTEST_MOST_CASES = 2500, DORA_CONTEST_MOST_DORA = 20 };

extern const CaseFormat tsr_dora_format;

/* Tiles as the contest writes them: mpsz, but with letters for the honours. */
extern const char tsr_dora_tile_names[TESSERA_MJ_TYPES][3];

CleanReader tsr_dora_read_clean;
CleanReader tsr_dora_read_clean_avx2;

/* The tile that `text` starts with, in either letter case, or TESSERA_MJ_NONE. It looks at two
 * bytes. */
static inline int leading_tile(const char *text) {
    /* By lower-case letter, and one more than the type so that 0 is none. */
    static const int8_t suit_starts[256] = {['m'] = 1, ['p'] = 10, ['s'] = 19};
    static const int8_t honours[256] = {
        ['e'] = 28, ['s'] = 29, ['w'] = 30, ['n'] = 31, ['b'] = 32, ['f'] = 33, ['z'] = 34};
    unsigned rank = (unsigned)(text[0] - '1');
    int suit_start = suit_starts[(uint8_t)text[1] | 0x20];
    int number = rank < SUIT_RANKS && suit_start ? suit_start + (int)rank : 0;
    return (number | honours[(uint8_t)text[0] | 0x20]) - 1;
}

static inline size_t tile_name_length(int type) {
    return type_is_honour(type) ? 1 : 2;
}

/* Where the next line starts if `text` is a line's closing 0, and otherwise NULL. */
static inline const char *after_closing_zero(const char *text) {
    const char *newline = text + 1 + (text[1] == '\r');
    return text[0] == '0' && *newline == '\n' ? newline + 1 : NULL;
}

#endif
