#include "connexion/engine/simple_moves.h"

#include <limits.h>

#include "connexion/geometry.h"

Random tsr_position_random(const TesseraCxPosition *position, uint64_t seed) {
    uint64_t stream = tessera_cx_board_filled(&position->board);
    for (int tile = 0; tile < TESSERA_CX_TILES; tile++)
        stream = mix_bits(stream + position->hands[0][tile] + 4 * position->hands[1][tile]);
    return random_start(seed, stream);
}

TesseraCxMove tsr_random_move(const TesseraCxPosition *position, Random *random) {
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
    int count = tessera_cx_position_moves(position, moves);
    return moves[random_below(random, (uint32_t)count)];
}

static int points_gained(const TesseraCxBoard *board, int seat, TesseraCxMove move) {
    TesseraCxCells plane = board->planes[seat][tile_face(move.tile, seat)];
    TesseraCxCells group = connected_cells(plane, move.cell);
    return count_bits(group) * count_bits(group) - plane_points(group & plane);
}

TesseraCxMove tsr_greedy_move(const TesseraCxPosition *position, Random *random) {
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES], best = {0};
    int count = tessera_cx_position_moves(position, moves);
    int seat = tessera_cx_position_mover(position), best_gain = INT_MIN;
    uint32_t ties = 0;
    for (int i = 0; i < count; i++) {
        int gain = points_gained(&position->board, seat, moves[i]) -
                   points_gained(&position->board, !seat, moves[i]);
        if (gain < best_gain) continue;
        ties = gain > best_gain ? 1 : ties + 1;
        best_gain = gain;
        if (random_below(random, ties) == 0) best = moves[i];
    }
    return best;
}
