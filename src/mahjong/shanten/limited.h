/* The regular form when some types have fewer than four copies, which the tables cannot answer. */
#ifndef TSR_MAHJONG_SHANTEN_LIMITED_H
#define TSR_MAHJONG_SHANTEN_LIMITED_H

#include <tessera/mahjong/tile.h>

/* The shanten of concealed tiles that may grow to `limits` copies of each type, with the types that
 * lower it. */
int tsr_limited_shanten(const uint8_t counts[TESSERA_MJ_TYPES],
                        const uint8_t limits[TESSERA_MJ_TYPES], TesseraMjTypes *useful);

#endif
