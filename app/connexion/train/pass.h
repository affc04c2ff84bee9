/* The float model's forward pass, keeping what the backward pass needs. It is also the slow,
 * obvious twin that the engine's quantised pass is tested against. */
#ifndef APP_CONNEXION_TRAIN_PASS_H
#define APP_CONNEXION_TRAIN_PASS_H

#include "connexion/train/hand_pass.h"

typedef struct {
    PlanePass planes[PLANES];
    float cells[TESSERA_CX_CELLS][LANES];
    HandPass hand;
    Evaluation evaluation;
} Pass;

static inline void pass_forward(const Model *model, const View *view, Pass *pass) {
    for (TesseraCxCells rest = view->empty; rest;) {
        int cell = pop_bit(&rest);
        memcpy(pass->cells[cell], model->cell_bias[cell_shape(cell, view->empty)],
               sizeof *pass->cells);
    }
    float lead = 0, message[LANES], cell_total[LANES] = {0};
    for (int plane = 0; plane < PLANES; plane++) {
        PlanePass *part = &pass->planes[plane];
        float points = pass->evaluation.planes[plane] = pass_plane(model, view, plane, part);
        lead += plane_side(view, plane) ? -points : points;
        for (int i = 0; i < part->features.near_count; i++) {
            NearCell near = part->features.near[i];
            near_cell_floats(model->message, near, message);
            add_products(pass->cells[near.cell], message, part->head + HEAD_GATE, LANES);
        }
    }
    for (TesseraCxCells rest = view->empty; rest;) {
        float *cell = pass->cells[pop_bit(&rest)];
#pragma GCC unroll 1
        for (int i = 0; i < LANES; i++)
            cell[i] = cell[i] > 0 ? cell[i] : 0;
        add_row(cell_total, cell, LANES);
    }
    lead += dot(cell_total, model->cell_value_out, LANES);
    pass->evaluation.lead = lead + pass_hands(model, view, pass->planes, pass->cells, &pass->hand);
}

static inline float pass_rating(const Model *model, const View *view, const Pass *pass,
                                TesseraCxMove move) {
    float rating = dot(pass->cells[move.cell], model->cell_move_out, LANES) +
                   dot(pass->hand.mixed[move.cell], model->mixed_move_out, LANES);
    float extend[LANES];
    const int planes[2] = {symbol_plane(move.tile), colour_plane(move.tile)};
    for (int i = 0; i < 2; i++) {
        const PlanePass *part = &pass->planes[planes[i]];
        rating += part->head[HEAD_ROOM + room_class(move.cell, view->empty)];
        if (part->near_index[move.cell] < 0) continue;
        near_cell_floats(model->extend, part->features.near[part->near_index[move.cell]], extend);
        rating += dot(extend, part->head + HEAD_EXTEND, LANES);
    }
    return CELL_POINTS_PER_UNIT * rating;
}

#endif
