/* A position as the search sees it.
 *
 * Looking ahead, a player draws tiles that nobody can name yet. A view counts them as hidden and
 * leaves them in the pool with the bag, so that one view stands for every way they could fall.
 */
#ifndef TSR_CONNEXION_ENGINE_VIEW_H
#define TSR_CONNEXION_ENGINE_VIEW_H

#include <tessera/connexion/position.h>

#include "connexion/geometry.h"

/* A plane is the cells that hold one symbol (0 to 3) or one colour (4 to 7). */
enum { PLANES = 8 };

static inline int symbol_plane(int tile) {
    return tile & 3;
}

static inline int colour_plane(int tile) {
    return 4 + (tile >> 2);
}

static inline int plane_owner(int plane) {
    return plane / 4;
}

/* A multiset of tiles: two bits of count for each tile, then four for each plane. Stocks of one
 * player's tiles are added and subtracted as numbers. */
typedef uint64_t Stock;

static inline Stock stock_of_tile(int tile) {
    return (Stock)1 << 2 * tile | (Stock)1 << (32 + 4 * symbol_plane(tile)) |
           (Stock)1 << (32 + 4 * colour_plane(tile));
}

static inline int stock_copies(Stock stock, int tile) {
    return (int)(stock >> 2 * tile & 3);
}

static inline int stock_in_plane(Stock stock, int plane) {
    return (int)(stock >> (32 + 4 * plane) & 15);
}

/* The planes' counts alone. Only these can be added across players, who may have four of a tile. */
static inline Stock stock_of_planes(Stock stock) {
    return stock >> 32 << 32;
}

static inline int stock_size(Stock stock) {
    return stock_in_plane(stock, 0) + stock_in_plane(stock, 1) + stock_in_plane(stock, 2) +
           stock_in_plane(stock, 3);
}

/* Bit 2n is set if the stock holds tile n. Take tiles from it with pop_tile. */
static inline uint64_t stock_kinds(Stock stock) {
    return (stock | stock >> 1) & 0x55555555;
}

static inline int pop_tile(uint64_t *kinds) {
    return pop_bit(kinds) / 2;
}

typedef struct {
    TesseraCxCells planes[PLANES], empty;
    Stock known[2]; /* by seat: the part of the hand that can be named */
    Stock pool[2];  /* the bag, and the hidden part of the hand */
    uint8_t hidden[2], bag_size[2];
    int ply;
} View;

/* Once a bag is empty, what is left of the pool can only be in the hand. */
static inline void view_settle(View *view, int seat) {
    if (view->bag_size[seat] > 0) return;
    view->known[seat] += view->pool[seat];
    view->pool[seat] = 0;
    view->hidden[seat] = 0;
}

static inline View view_of_position(const TesseraCxPosition *position) {
    View view = {.empty = ~tessera_cx_board_filled(&position->board), .ply = position->ply};
    for (int plane = 0; plane < PLANES; plane++)
        view.planes[plane] = position->board.planes[plane_owner(plane)][plane % 4];
    for (int seat = 0; seat < 2; seat++) {
        for (int tile = 0; tile < TESSERA_CX_TILES; tile++) {
            view.known[seat] += position->hands[seat][tile] * stock_of_tile(tile);
            view.pool[seat] += position->bags[seat][tile] * stock_of_tile(tile);
        }
        view.bag_size[seat] = (uint8_t)stock_size(view.pool[seat]);
    }
    return view;
}

/* Names one of a player's hidden tiles. */
static inline void view_reveal(View *view, int seat, int tile) {
    view->pool[seat] -= stock_of_tile(tile);
    view->known[seat] += stock_of_tile(tile);
    view->hidden[seat]--;
}

static inline void view_hide(View *view, int seat, int tile) {
    view->known[seat] -= stock_of_tile(tile);
    view->pool[seat] += stock_of_tile(tile);
    view->hidden[seat]++;
    view_settle(view, seat);
}

/* Plays a known tile, and draws a hidden one. */
static inline void view_play(View *view, TesseraCxMove move) {
    int seat = view->ply++ & 1;
    view->planes[symbol_plane(move.tile)] |= cell_bit(move.cell);
    view->planes[colour_plane(move.tile)] |= cell_bit(move.cell);
    view->empty &= ~cell_bit(move.cell);
    view->known[seat] -= stock_of_tile(move.tile);
    if (view->bag_size[seat] == 0) return;
    view->bag_size[seat]--;
    view->hidden[seat]++;
    view_settle(view, seat);
}

/* The mover's score less the other's, on the board as it stands. */
static inline int view_lead(const View *view) {
    int first_lead = 0;
    for (int plane = 0; plane < 4; plane++)
        first_lead += plane_points(view->planes[plane]) - plane_points(view->planes[4 + plane]);
    return view->ply & 1 ? -first_lead : first_lead;
}

#endif
