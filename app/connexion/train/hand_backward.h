/* The backward pass through the hand stage. */
#ifndef APP_CONNEXION_TRAIN_HAND_BACKWARD_H
#define APP_CONNEXION_TRAIN_HAND_BACKWARD_H

#include "connexion/train/pass.h"

/* The loss's derivatives by values of the forward pass. */
typedef struct {
    float heads[PLANES][HEAD_WIDTH], offer_heads[PLANES][OFFER_WIDTH];
    float cells[TESSERA_CX_CELLS][LANES], mixed[TESSERA_CX_CELLS][LANES];
} Slopes;

/* One dense layer: its weights and their gradient, and what went in and came out. */
typedef struct {
    const float *weights;
    float *gradient, *bias_gradient;
    const float *inputs, *outputs;
    int count, width;
    float limit;
} DensePass;

ALWAYS_INLINE void back_through_dense(DensePass layer, float *slopes, float *input_slopes) {
    keep_between(slopes, layer.outputs, 0, layer.limit, layer.width);
    add_row(layer.bias_gradient, slopes, layer.width);
    uint8_t active[LATE_WIDTH];
    int active_count = 0;
    for (int unit = 0; unit < layer.width; unit++) {
        active[active_count] = (uint8_t)unit;
        active_count += slopes[unit] != 0;
    }
    for (int i = 0; i < active_count; i++) {
        int row = active[i] * layer.count;
        add_scaled(layer.gradient + row, layer.inputs, slopes[active[i]], layer.count);
        add_scaled(input_slopes, layer.weights + row, slopes[active[i]], layer.count);
    }
}

/* Takes from `left` the slopes of the lanes in which `values` made the maximum. */
ALWAYS_INLINE void claim_maxima(float *slopes, const float *values, const float *most,
                                float *left) {
    for (int i = 0; i < LANES; i += FLOAT_LANES) {
        Floats won =
            floats_where(floats_load(values + i) == floats_load(most + i), floats_load(left + i));
        floats_store(slopes + i, floats_load(slopes + i) + won);
        floats_store(left + i, floats_load(left + i) - won);
    }
}

/* For `value` times a near cell's two rows of `table`. */
ALWAYS_INLINE void back_through_near(const float (*table)[LANES], float (*table_gradient)[LANES],
                                     NearCell near, const float *value, const float *slopes,
                                     float *value_slopes) {
    float near_row[LANES];
    near_cell_floats(table, near, near_row);
    add_products(value_slopes, slopes, near_row, LANES);
    add_products(table_gradient[near.join], slopes, value, LANES);
    add_products(table_gradient[near.future], slopes, value, LANES);
}

static inline void back_through_revision(const Model *model, const Pass *pass, int plane, int side,
                                         float unit_slope, float (*summary_slopes)[LANES],
                                         Slopes *slopes, Model *gradient) {
    const HandPass *hand = &pass->hand;
    const float *revised = hand->revised[plane];
    float revised_slopes[LATE_WIDTH] = {0}, input_slopes[REVISION_INPUTS] = {0};
    if (side) unit_slope = -unit_slope;
    add_scaled(gradient->revision_out, revised, unit_slope, LATE_WIDTH);
    add_scaled(revised_slopes, model->revision_out, unit_slope, LATE_WIDTH);
    claim_maxima(revised_slopes, revised, hand->summary[MOST_OF_PLANES + side],
                 summary_slopes[MOST_OF_PLANES + side]);
    add_row(revised_slopes + LANES, summary_slopes[SUM_OF_PLANES + side], LANES);
    back_through_dense((DensePass){model->revision[0], gradient->revision[0],
                                   gradient->revision_bias, hand->revision_inputs[plane], revised,
                                   REVISION_INPUTS, LATE_WIDTH, LATE_LIMIT},
                       revised_slopes, input_slopes);
    add_row(slopes->heads[plane] + HEAD_GROWTH, input_slopes + LANES, LANES);
    const PlaneFeatures *features = &pass->planes[plane].features;
    for (const NearCell *near = features->near; near < features->near + features->near_count;
         near++)
        back_through_near(model->echo, gradient->echo, *near, hand->mixed[near->cell], input_slopes,
                          slopes->mixed[near->cell]);
}

static inline void back_through_mix(const Model *model, const View *view, const HandPass *hand,
                                    int cell, float (*offer_slopes)[LANES], Slopes *slopes,
                                    Model *gradient) {
    float input_slopes[MIX_INPUTS] = {0};
    back_through_dense((DensePass){model->mix[0], gradient->mix[0],
                                   gradient->mix_bias[cell_shape(cell, view->empty)],
                                   hand->mix_inputs[cell], hand->mixed[cell], MIX_INPUTS, LANES,
                                   MIXED_LIMIT},
                       slopes->mixed[cell], input_slopes);
    add_row(slopes->cells[cell], input_slopes, LANES);
    memset(offer_slopes, 0, PLANES * sizeof *offer_slopes);
    for (int side = 0; side < 2; side++)
        for (int lane = 0; lane < LANES; lane += FLOAT_LANES) {
            const HandPlanes *tiles = &hand->hands[side];
            Floats best = floats_load(hand->mix_inputs[cell] + (1 + side) * LANES + lane);
            Floats left = floats_load(input_slopes + (1 + side) * LANES + lane);
            for (int tile = 0; tile < tiles->count; tile++) {
                Floats won = floats_where(tile_offer(hand, cell, tiles, tile, lane) == best, left);
                float *symbol = offer_slopes[tiles->symbols[tile]] + lane;
                float *colour = offer_slopes[tiles->colours[tile]] + lane;
                floats_store(symbol, floats_load(symbol) + won);
                floats_store(colour, floats_load(colour) + won);
                left -= won;
            }
        }
}

static inline void back_through_offers(const Model *model, const View *view, const Pass *pass,
                                       int plane, float (*offer_slopes)[PLANES][LANES],
                                       float *head_slopes, Model *gradient) {
    const float *head = pass->hand.offer_heads[plane];
    const PlaneFeatures *features = &pass->planes[plane].features;
    for (const NearCell *near = features->near; near < features->near + features->near_count;
         near++)
        back_through_near(model->offer, gradient->offer, *near, head,
                          offer_slopes[near->cell][plane], head_slopes);
    float by_exits[EXIT_COUNTS][LANES] = {0};
    for (TesseraCxCells rest = view->empty; rest;) {
        int cell = pop_bit(&rest);
        add_row(by_exits[cell_exits(cell, view->empty)], offer_slopes[cell][plane], LANES);
    }
    for (int exits = 0; exits < EXIT_COUNTS; exits++) {
        add_products(head_slopes + LANES, by_exits[exits], model->offer_room[exits], LANES);
        add_products(gradient->offer_room[exits], by_exits[exits], head + LANES, LANES);
    }
    keep_between(head_slopes, head, -ACTIVATION_LIMIT, ACTIVATION_LIMIT, OFFER_WIDTH);
    add_row(gradient->offer_bias, head_slopes, OFFER_WIDTH);
}

/* `slopes->mixed` comes with the ratings' part. The others gain this stage's. */
static inline void back_through_hands(const Model *model, const View *view, const Pass *pass,
                                      float lead_slope, Slopes *slopes, Model *gradient) {
    const HandPass *hand = &pass->hand;
    float unit_slope = CELL_POINTS_PER_UNIT * lead_slope;
    float verdict_slopes[LATE_WIDTH] = {0}, summary_slopes[SUMMARY_VECTORS][LANES] = {0};
    add_scaled(gradient->verdict_out, hand->verdict, unit_slope, LATE_WIDTH);
    add_scaled(verdict_slopes, model->verdict_out, unit_slope, LATE_WIDTH);
    back_through_dense((DensePass){model->verdict[0], gradient->verdict[0],
                                   gradient->verdict_bias[view->ply / PLIES_A_STAGE],
                                   (const float *)hand->summary, hand->verdict, SUMMARY_INPUTS,
                                   LATE_WIDTH, LATE_LIMIT},
                       verdict_slopes, (float *)summary_slopes);
    float sum_slope = lead_slope / CELL_SUM_SHARE;
    add_scaled(gradient->mixed_value_out, hand->summary[SUM_OF_CELLS], sum_slope, LANES);
    add_scaled(summary_slopes[SUM_OF_CELLS], model->mixed_value_out, sum_slope, LANES);
    for (int plane = 0; plane < PLANES; plane++)
        back_through_revision(model, pass, plane, plane_side(view, plane), unit_slope,
                              summary_slopes, slopes, gradient);

    _Alignas(32) float offer_slopes[TESSERA_CX_CELLS][PLANES][LANES];
    for (TesseraCxCells rest = view->empty; rest;) {
        int cell = pop_bit(&rest);
        claim_maxima(slopes->mixed[cell], hand->mixed[cell], hand->summary[MOST_OF_CELLS],
                     summary_slopes[MOST_OF_CELLS]);
        add_scaled(slopes->mixed[cell], summary_slopes[SUM_OF_CELLS], CELL_SUM_SHARE, LANES);
        back_through_mix(model, view, hand, cell, offer_slopes[cell], slopes, gradient);
    }
    for (int plane = 0; plane < PLANES; plane++)
        back_through_offers(model, view, pass, plane, offer_slopes, slopes->offer_heads[plane],
                            gradient);
}

#endif
