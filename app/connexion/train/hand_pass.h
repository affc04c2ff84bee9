/* The hand stage of the float model's forward pass. */
#ifndef APP_CONNEXION_TRAIN_HAND_PASS_H
#define APP_CONNEXION_TRAIN_HAND_PASS_H

#include "connexion/train/plane_pass.h"

typedef struct {
    HandPlanes hands[2];
    float offer_heads[PLANES][OFFER_WIDTH];
    float offers[TESSERA_CX_CELLS][PLANES][LANES];
    float mix_inputs[TESSERA_CX_CELLS][MIX_INPUTS], mixed[TESSERA_CX_CELLS][LANES];
    float revision_inputs[PLANES][REVISION_INPUTS], revised[PLANES][LATE_WIDTH];
    float summary[SUMMARY_VECTORS][LANES], verdict[LATE_WIDTH];
} HandPass;

static const float CELL_SUM_SHARE = 1.0F / (1 << CELL_SUM_BITS);
static const float MIXED_LIMIT = 1 << (15 - MIXED_BITS), LATE_LIMIT = 1 << (15 - CELL_BITS);

/* `weights` has a row of `count` for each output. */
ALWAYS_INLINE void pass_dense(const float *weights, const float *inputs, int count,
                              const float *bias, int width, float limit, float *outputs) {
    for (int unit = 0; unit < width; unit++)
        outputs[unit] = dot(weights + unit * count, inputs, count);
    for (int i = 0; i < width; i += FLOAT_LANES)
        floats_store(
            outputs + i,
            floats_min(floats_max(floats_load(outputs + i) + floats_load(bias + i), (Floats){0}),
                       (Floats){0} + limit));
}

ALWAYS_INLINE void raise_to(float *most, const float *values) {
    for (int i = 0; i < LANES; i += FLOAT_LANES)
        floats_store(most + i, floats_max(floats_load(most + i), floats_load(values + i)));
}

static inline void pass_offers(const Model *model, const View *view, const PlanePass *part,
                               int plane, HandPass *pass) {
    float head[OFFER_WIDTH], by_exits[EXIT_COUNTS][LANES] = {0}, near_row[LANES];
    memcpy(head, model->offer_bias, sizeof head);
    for (int i = 0; i < part->active_count; i++)
        add_scaled(head, model->offer_head[part->active[i]], part->first[part->active[i]],
                   OFFER_WIDTH);
    for (int i = 0; i < OFFER_WIDTH; i++)
        pass->offer_heads[plane][i] = head[i] = clamp(head[i], -ACTIVATION_LIMIT, ACTIVATION_LIMIT);
    for (int exits = 0; exits < EXIT_COUNTS; exits++)
        add_products(by_exits[exits], head + LANES, model->offer_room[exits], LANES);
    for (TesseraCxCells rest = view->empty; rest;) {
        int cell = pop_bit(&rest);
        memcpy(pass->offers[cell][plane], by_exits[cell_exits(cell, view->empty)],
               sizeof *by_exits);
    }
    for (int i = 0; i < part->features.near_count; i++) {
        NearCell near = part->features.near[i];
        near_cell_floats(model->offer, near, near_row);
        add_products(pass->offers[near.cell][plane], head, near_row, LANES);
    }
}

/* Some lanes, from `lane` on, of what one tile of a hand is offered on a cell. */
ALWAYS_INLINE Floats tile_offer(const HandPass *pass, int cell, const HandPlanes *hand, int tile,
                                int lane) {
    return floats_load(pass->offers[cell][hand->symbols[tile]] + lane) +
           floats_load(pass->offers[cell][hand->colours[tile]] + lane);
}

static inline void pass_mix(const Model *model, const View *view, int cell, const float *earlier,
                            HandPass *pass) {
    float *inputs = pass->mix_inputs[cell];
    memcpy(inputs, earlier, LANES * sizeof *inputs);
    for (int side = 0; side < 2; side++)
        for (int lane = 0; lane < LANES; lane += FLOAT_LANES) {
            const HandPlanes *hand = &pass->hands[side];
            Floats best = hand->count ? tile_offer(pass, cell, hand, 0, lane) : (Floats){0};
            for (int tile = 1; tile < hand->count; tile++)
                best = floats_max(best, tile_offer(pass, cell, hand, tile, lane));
            floats_store(inputs + (1 + side) * LANES + lane, best);
        }
    pass_dense(model->mix[0], inputs, MIX_INPUTS, model->mix_bias[cell_shape(cell, view->empty)],
               LANES, MIXED_LIMIT, pass->mixed[cell]);
}

static inline float pass_revision(const Model *model, const PlanePass *part, int plane, int side,
                                  HandPass *pass) {
    float *inputs = pass->revision_inputs[plane], *revised = pass->revised[plane];
    float heard[LANES] = {0}, near_row[LANES];
    for (int i = 0; i < part->features.near_count; i++) {
        NearCell near = part->features.near[i];
        near_cell_floats(model->echo, near, near_row);
        add_products(heard, pass->mixed[near.cell], near_row, LANES);
    }
    memcpy(inputs, heard, sizeof heard);
    memcpy(inputs + LANES, part->head + HEAD_GROWTH, sizeof heard);
    pass_dense(model->revision[0], inputs, REVISION_INPUTS, model->revision_bias, LATE_WIDTH,
               LATE_LIMIT, revised);
    raise_to(pass->summary[MOST_OF_PLANES + side], revised);
    add_row(pass->summary[SUM_OF_PLANES + side], revised + LANES, LANES);
    return (side ? -1 : 1) * dot(revised, model->revision_out, LATE_WIDTH);
}

/* Gives the points to add to the lead. */
static inline float pass_hands(const Model *model, const View *view, const PlanePass *planes,
                               float (*cells)[LANES], HandPass *pass) {
    memset(pass->summary, 0, sizeof pass->summary);
    for (int side = 0; side < 2; side++)
        pass->hands[side] = hand_planes(view, side);
    for (int plane = 0; plane < PLANES; plane++)
        pass_offers(model, view, &planes[plane], plane, pass);
    for (TesseraCxCells rest = view->empty; rest;) {
        int cell = pop_bit(&rest);
        pass_mix(model, view, cell, cells[cell], pass);
        raise_to(pass->summary[MOST_OF_CELLS], pass->mixed[cell]);
        add_scaled(pass->summary[SUM_OF_CELLS], pass->mixed[cell], CELL_SUM_SHARE, LANES);
    }
    float units = 0;
    for (int plane = 0; plane < PLANES; plane++)
        units += pass_revision(model, &planes[plane], plane, plane_side(view, plane), pass);
    pass_dense(model->verdict[0], (const float *)pass->summary, SUMMARY_INPUTS,
               model->verdict_bias[view->ply / PLIES_A_STAGE], LATE_WIDTH, LATE_LIMIT,
               pass->verdict);
    units += dot(pass->verdict, model->verdict_out, LATE_WIDTH);
    return CELL_POINTS_PER_UNIT * units +
           dot(pass->summary[SUM_OF_CELLS], model->mixed_value_out, LANES) / CELL_SUM_SHARE;
}

#endif
