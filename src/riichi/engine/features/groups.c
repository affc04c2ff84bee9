/* Every model, with its groups of inputs, its heads and its widths. Add only at a list's end. */
#include "riichi/engine/features/groups.h"

#define GROUP(name) &tsr_ri_##name##_group.part,
#define HEAD(name, size)                                                                           \
    &(const Part) {                                                                                \
        name, size                                                                                 \
    }

static const Part *const opponent_groups[] = {OPPONENT_GROUPS(GROUP) NULL};
static const Part *const opponent_heads[] = {HEAD("answer", 1), HEAD("sizes", LOSS_SIZES),
                                             HEAD("yakuman", 1), HEAD("near", 1), NULL};

static const Part *const value_groups[] = {VALUE_GROUPS(GROUP) NULL};
static const Part *const value_heads[] = {HEAD("outcomes", OUTCOMES), HEAD("stick_lost", 1),
                                          HEAD("rest", 1), HEAD("feeding", 1), NULL};

static const Part *const standings_groups[] = {STANDINGS_GROUPS(GROUP) NULL};
static const Part *const standings_heads[] = {HEAD("places", SEATS), HEAD("score", 1), NULL};

static const Part *const wall_groups[] = {WALL_GROUPS(GROUP) NULL};
static const Part *const wall_heads[] = {HEAD("in_wall", TESSERA_MJ_TYPES), NULL};

static const Part *const ron_groups[] = {RON_GROUPS(GROUP) NULL};
static const Part *const ron_heads[] = {HEAD("discarded", 1), NULL};

static const ModelKind models[MODELS] = {
    [OPPONENT_MODEL] = {"opponent", opponent_groups, opponent_heads},
    [VALUE_MODEL] = {"value", value_groups, value_heads},
    [STANDINGS_MODEL] = {"standings", standings_groups, standings_heads},
    [WALL_MODEL] = {"wall", wall_groups, wall_heads},
    [SECOND_VALUE_MODEL] = {"second_value", value_groups, value_heads},
    [RON_MODEL] = {"ron", ron_groups, ron_heads},
};

/* Rows of 256 would all fall in a few sets of the nearest cache, and be no quicker than these. */
static const ModelPlan newest_widths[MODELS] = {
    [OPPONENT_MODEL] = {.widths = {96, 32}},      [VALUE_MODEL] = {.widths = {320, 64}},
    [STANDINGS_MODEL] = {.widths = {32, 32}},     [WALL_MODEL] = {.widths = {96}},
    [SECOND_VALUE_MODEL] = {.widths = {320, 64}}, [RON_MODEL] = {.widths = {64, 32}},
};

const Catalogue tsr_ri_catalogue = {
    .models = models,
    .model_count = MODELS,
    .settings = (const char *const[SETTINGS]){[WAYS_LEAN] = "ways_lean",
                                              [SECOND_OPINION] = "second_opinion",
                                              [THREE_PLAYERS] = "three_players"},
    .setting_count = SETTINGS,
    .first_version = {2, {{2, 2, {64, 32}}, {6, 2, {192, 64}}}, {[WAYS_LEAN] = 200}},
};

static int count_parts(const Part *const *parts) {
    int count = 0;
    while (parts[count])
        count++;
    return count;
}

NetworkPlan tsr_ri_newest_plan(void) {
    NetworkPlan plan = {.model_count = MODELS, .settings[WAYS_LEAN] = 200};
    for (int i = 0; i < MODELS; i++) {
        plan.models[i] = newest_widths[i];
        plan.models[i].groups = count_parts(models[i].groups);
        plan.models[i].heads = count_parts(models[i].heads);
    }
    return plan;
}

bool tsr_ri_has_group(const TesseraRiNetwork *network, Model model, const FeatureGroup *group) {
    for (int i = 0; i < network->shape.plan.models[model].groups; i++)
        if (models[model].groups[i] == &group->part) return true;
    return false;
}

ALWAYS_INLINE void describe(const TesseraRiNetwork *network, Model model, bool shared,
                            const Subject *subject, Inputs *inputs) {
    inputs->count = inputs->first_row = 0;
    inputs->refused = false;
    for (int i = 0; i < network->shape.plan.models[model].groups; i++) {
        const FeatureGroup *group = (const FeatureGroup *)models[model].groups[i];
        Describe *add = shared ? group->shared : group->each;
        if (add) add(subject, inputs);
        inputs->first_row += group->part.size;
    }
}

void tsr_ri_describe_shared(const TesseraRiNetwork *network, Model model, const Subject *subject,
                            Inputs *inputs) {
    describe(network, model, true, subject, inputs);
}

void tsr_ri_describe_each(const TesseraRiNetwork *network, Model model, const Subject *subject,
                          Inputs *inputs) {
    describe(network, model, false, subject, inputs);
}
