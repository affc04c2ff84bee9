/* The loss and the backward pass, written once for both code paths. A `slope` is the loss's
 * derivative by some value of the forward pass. */
#ifndef APP_CONNEXION_TRAIN_BACKWARD_H
#define APP_CONNEXION_TRAIN_BACKWARD_H

#include <math.h>

#include "connexion/train/gradient.h"
#include "connexion/train/hand_backward.h"

/* The parts of the loss. Each plane's final points are a label of their own, which teaches far
 * more in a game than its lead does. */
static const float PLANE_LOSS = 0.004F, LEAD_LOSS = 0.008F, MOVE_LOSS = 1;
/* The moves' leads become odds by e^(lead / this many points). */
static const float MOVE_TEMPERATURE = 2;

/* Turns points into chances in place, and returns where the largest is. */
static inline int softmax(float *values, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        best = values[i] > values[best] ? i : best;
    float top = values[best], total = 0;
    for (int i = 0; i < count; i++)
        total += values[i] = expf(clamp((values[i] - top) / MOVE_TEMPERATURE, -30, 0));
    for (int i = 0; i < count; i++)
        values[i] /= total;
    return best;
}

static inline void back_through_rating(const Model *model, const View *view, const Pass *pass,
                                       TesseraCxMove move, float slope, Slopes *slopes,
                                       Model *gradient) {
    add_scaled(gradient->cell_move_out, pass->cells[move.cell], slope, LANES);
    add_scaled(slopes->cells[move.cell], model->cell_move_out, slope, LANES);
    add_scaled(gradient->mixed_move_out, pass->hand.mixed[move.cell], slope, LANES);
    add_scaled(slopes->mixed[move.cell], model->mixed_move_out, slope, LANES);
    const int planes[2] = {symbol_plane(move.tile), colour_plane(move.tile)};
    for (int i = 0; i < 2; i++) {
        const PlanePass *part = &pass->planes[planes[i]];
        float *head_slopes = slopes->heads[planes[i]], extend[LANES];
        head_slopes[HEAD_ROOM + room_class(move.cell, view->empty)] += slope;
        if (part->near_index[move.cell] < 0) continue;
        NearCell near = part->features.near[part->near_index[move.cell]];
        near_cell_floats(model->extend, near, extend);
        add_scaled(head_slopes + HEAD_EXTEND, extend, slope, LANES);
        add_scaled(gradient->extend[near.join], part->head + HEAD_EXTEND, slope, LANES);
        add_scaled(gradient->extend[near.future], part->head + HEAD_EXTEND, slope, LANES);
    }
}

/* Cross-entropy among the moves that the search tried. */
static inline void add_move_loss(const Model *model, const Sample *sample, const Pass *pass,
                                 Slopes *slopes, Model *gradient, Loss *loss) {
    float rated[RATED_MOVES] = {0}, searched[RATED_MOVES] = {0};
    for (int i = 0; i < sample->move_count; i++) {
        rated[i] = pass_rating(model, &sample->view, pass, sample->moves[i]);
        searched[i] = sample->move_leads[i];
    }
    int best = softmax(searched, sample->move_count), chosen = softmax(rated, sample->move_count);
    loss->move_regret += sample->move_leads[best] - sample->move_leads[chosen];
    for (int i = 0; i < sample->move_count; i++) {
        loss->total -= MOVE_LOSS * searched[i] * logf(rated[i]);
        float slope =
            MOVE_LOSS * CELL_POINTS_PER_UNIT / MOVE_TEMPERATURE * (rated[i] - searched[i]);
        back_through_rating(model, &sample->view, pass, sample->moves[i], slope, slopes, gradient);
    }
}

/* Logistic regression of the game's result on the search's lead, apart from the other weights. */
static inline void add_win_loss(const Model *model, const Sample *sample, Model *gradient,
                                Loss *loss) {
    float lead = sample->searched_lead / PLANE_POINTS_PER_UNIT;
    float odds = clamp(model->win_slope[sample->view.ply] * lead, -30, 30);
    loss->total += log1pf(expf(odds)) - sample->result * odds;
    gradient->win_slope[sample->view.ply] += (1 / (1 + expf(-odds)) - sample->result) * lead;
}

static inline void back_through_cells(const Model *model, const View *view, const Pass *pass,
                                      float lead_slope, Slopes *slopes, Model *gradient) {
    for (TesseraCxCells rest = view->empty; rest;) {
        int cell = pop_bit(&rest);
        float *cell_slopes = slopes->cells[cell];
        add_scaled(gradient->cell_value_out, pass->cells[cell], lead_slope, LANES);
        add_scaled(cell_slopes, model->cell_value_out, lead_slope, LANES);
        keep_between(cell_slopes, pass->cells[cell], 0, INFINITY, LANES);
        add_row(gradient->cell_bias[cell_shape(cell, view->empty)], cell_slopes, LANES);
    }
    for (int plane = 0; plane < PLANES; plane++) {
        const PlanePass *part = &pass->planes[plane];
        for (int i = 0; i < part->features.near_count; i++) {
            NearCell near = part->features.near[i];
            back_through_near(model->message, gradient->message, near, part->head + HEAD_GATE,
                              slopes->cells[near.cell], slopes->heads[plane] + HEAD_GATE);
        }
    }
}

static inline void back_through_plane(const Model *model, const PlanePass *pass, float points_slope,
                                      const float *later_slopes, const float *offer_slopes,
                                      Model *gradient) {
    float head_slopes[HEAD_WIDTH] = {0}, first_slopes[PLANE_WIDTH] = {0};
    float growth_slope = points_slope * PLANE_POINTS_PER_UNIT;
    add_scaled(gradient->growth_out, pass->growth, growth_slope, LANES);
    add_scaled(head_slopes + HEAD_GROWTH, model->growth_out, growth_slope, LANES);
    keep_between(head_slopes + HEAD_GROWTH, pass->growth, 0, INFINITY, LANES);
    add_row(head_slopes, later_slopes, HEAD_WIDTH);
    keep_between(head_slopes, pass->head, -ACTIVATION_LIMIT, ACTIVATION_LIMIT, HEAD_WIDTH);
    add_row(gradient->head_bias, head_slopes, HEAD_WIDTH);

    for (int i = 0; i < pass->active_count; i++) {
        int unit = pass->active[i];
        add_scaled(gradient->head[unit], head_slopes, pass->first[unit], HEAD_WIDTH);
        add_scaled(gradient->offer_head[unit], offer_slopes, pass->first[unit], OFFER_WIDTH);
        first_slopes[unit] = dot(head_slopes, model->head[unit], HEAD_WIDTH) +
                             dot(offer_slopes, model->offer_head[unit], OFFER_WIDTH);
    }
    keep_between(first_slopes, pass->first, 0, ACTIVATION_LIMIT, PLANE_WIDTH);
    for (int i = 0; i < pass->input_count; i++)
        add_row(gradient->plane[pass->inputs[i]], first_slopes, PLANE_WIDTH);
}

static inline void add_gradient(const Model *model, const Sample *sample, Model *gradient,
                                Loss *loss) {
    const View *view = &sample->view;
    _Alignas(32) Pass pass;
    _Alignas(32) Slopes slopes = {0};
    pass_forward(model, view, &pass);
    add_move_loss(model, sample, &pass, &slopes, gradient, loss);
    add_win_loss(model, sample, gradient, loss);

    float lead_error = pass.evaluation.lead - sample->target.lead;
    float lead_slope = 2 * LEAD_LOSS * lead_error;
    loss->total += LEAD_LOSS * lead_error * lead_error;
    loss->lead_square += lead_error * lead_error;
    loss->samples++;
    back_through_hands(model, view, &pass, lead_slope, &slopes, gradient);
    back_through_cells(model, view, &pass, lead_slope, &slopes, gradient);

    for (int plane = 0; plane < PLANES; plane++) {
        float error = pass.evaluation.planes[plane] - sample->target.planes[plane];
        loss->total += PLANE_LOSS * error * error;
        float slope = 2 * PLANE_LOSS * error + (plane_side(view, plane) ? -lead_slope : lead_slope);
        back_through_plane(model, &pass.planes[plane], slope, slopes.heads[plane],
                           slopes.offer_heads[plane], gradient);
    }
}

#endif
