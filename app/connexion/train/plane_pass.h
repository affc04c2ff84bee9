/* One plane's part of the float model's forward pass. */
#ifndef APP_CONNEXION_TRAIN_PLANE_PASS_H
#define APP_CONNEXION_TRAIN_PLANE_PASS_H

#include <string.h>

#include "connexion/engine/evaluate.h"
#include "connexion/train/model.h"
#include "learn/floats.h"

typedef struct {
    PlaneFeatures features;
    int8_t near_index[TESSERA_CX_CELLS]; /* into features.near, or -1 */
    int input_count, active_count;
    uint16_t inputs[5 * TESSERA_CX_CELLS];
    uint8_t active[PLANE_WIDTH]; /* the first layer's units that are above zero */
    float first[PLANE_WIDTH], head[HEAD_WIDTH], growth[LANES];
} PlanePass;

static inline void list_inputs(const View *view, int plane, PlanePass *pass) {
    PlaneFeatures *features = &pass->features;
    describe_plane(view->planes[plane], view->empty, features);
    describe_game(view, plane_side(view, plane), pass->inputs);
    describe_stock(view, plane, pass->inputs + GAME_FEATURE_COUNT);
    int count = GAME_FEATURE_COUNT + STOCK_FEATURE_COUNT;
    memset(pass->near_index, -1, sizeof pass->near_index);
    for (int i = 0; i < features->near_count; i++) {
        pass->near_index[features->near[i].cell] = (int8_t)i;
        pass->inputs[count++] = features->near[i].join;
        pass->inputs[count++] = features->near[i].future;
    }
    for (int i = 0; i < features->other_count; i++)
        pass->inputs[count++] = features->others[i];
    pass->input_count = count;
}

static inline float pass_plane(const Model *model, const View *view, int plane, PlanePass *pass) {
    list_inputs(view, plane, pass);
    float first[PLANE_WIDTH] = {0}, head[HEAD_WIDTH] = {0};
    for (int i = 0; i < pass->input_count; i++)
        add_row(first, model->plane[pass->inputs[i]], PLANE_WIDTH);
    for (int i = 0; i < PLANE_WIDTH; i++)
        pass->first[i] = clamp(first[i], 0, ACTIVATION_LIMIT);
    int active_count = 0;
    for (int i = 0; i < PLANE_WIDTH; i++) {
        pass->active[active_count] = (uint8_t)i;
        active_count += pass->first[i] > 0;
    }
    pass->active_count = active_count;

    add_row(head, model->head_bias, HEAD_WIDTH);
    for (int i = 0; i < active_count; i++)
        add_scaled(head, model->head[pass->active[i]], pass->first[pass->active[i]], HEAD_WIDTH);
    for (int i = 0; i < HEAD_WIDTH; i++)
        pass->head[i] = clamp(head[i], -ACTIVATION_LIMIT, ACTIVATION_LIMIT);
    for (int i = 0; i < LANES; i++)
        pass->growth[i] = clamp(pass->head[HEAD_GROWTH + i], 0, ACTIVATION_LIMIT);
    return (float)pass->features.points +
           PLANE_POINTS_PER_UNIT * dot(pass->growth, model->growth_out, LANES);
}

ALWAYS_INLINE void near_cell_floats(const float (*table)[LANES], NearCell near, float out[LANES]) {
    memcpy(out, table[near.join], sizeof *table);
    add_row(out, table[near.future], LANES);
}

#endif
