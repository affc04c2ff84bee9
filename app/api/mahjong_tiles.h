/* POST /api/mahjong/tiles: a position in any notation, rewritten as mpsz. The page has no parser
 * of its own for what people type. */
#ifndef APP_API_MAHJONG_TILES_H
#define APP_API_MAHJONG_TILES_H

#include "cli/command.h"

extern const Command mahjong_tiles_route;

#endif
