#include "riichi/train/trail.h"

#include <string.h>

/* TD(λ): how much of each later surprise reaches back one decision. */
static const float LAMBDA = 0.7F;

/* Lessons count for more where luck moves them less, which goes by the shanten. Most luck is the
 * same after either of two discards, so their contrast is known far better than either alone. It is
 * also what a decision turns on. */
enum { DEEPEST_WEIGHT = 3 };
static const float target_weights[] = {0.7F, 1, 1.5F, 2}, contrast_weights[] = {2, 6, 20, 50};

static void describe(const Players *players, const Thought *thought, const Plan *plan,
                     Inputs *inputs) {
    const Inputs *hand = &players->described[plan - thought->plans.items];
    *inputs = thought->scene_inputs;
    memcpy(inputs->items + inputs->count, hand->items, (size_t)hand->count * sizeof(Input));
    inputs->count += hand->count;
}

const Plan *trail_decide(Trail *trail, Players *players, const History *history,
                         const TesseraRiTable *table, Thought *thought) {
    const Plan *best = players_think(players, table, thought);
    const Plan *taken = players_pick(players, thought, best);
    const Plan *rival = players_pick_rival(players, thought, taken);
    Decision *decision = &trail->decisions[trail->count++];
    decision->taken = *taken;
    decision->best = tsr_ri_prospect_before(best, &best->prospect);
    decision->idles = taken == best && table->actions[best->action].kind == TESSERA_RI_PASS;
    decision->rival_inputs.count = 0;
    if (!taken->ends_hand) describe(players, thought, taken, &decision->inputs);
    if (!rival) return taken;
    describe(players, thought, rival, &decision->rival_inputs);
    decision->rival = *rival;
    decision->rival_action = table->actions[rival->action];
    decision->table = *table;
    decision->choice = history->count;
    return taken;
}

static bool may_declare(const Waiting *waiting) {
    return !waiting->open && !waiting->riichi;
}

/* `next` is the prospect at the player's next move. A discard that deals in leaves no hand to
 * judge, so it is held to have done just as expected. */
static void set_contrast(const Decision *decision, Players *players, const History *history,
                         const Prospect *next, Lesson *lesson) {
    const Waiting *own = &decision->taken.waiting, *other = &decision->rival.waiting;
    Prospect rival;
    if (!what_if(players, history, decision->choice, decision->table, decision->rival_action,
                 decision->rival.discard, &rival))
        rival = decision->rival.prospect;
    for (int i = 0; i < PROSPECT_FIGURES; i++)
        lesson->contrast[i] = next->chances[i] - rival.chances[i];
    if (!may_declare(own) || !may_declare(other)) lesson->contrast[STICK_LOST] = NO_STICK;
    int shanten = min_int(min_int(own->shanten, other->shanten), DEEPEST_WEIGHT);
    bool same_turns =
        own->hand.meld_count == other->hand.meld_count && own->riichi == other->riichi;
    lesson->contrast[LESSON_WEIGHT] =
        same_turns ? contrast_weights[shanten] : 2 * target_weights[shanten];
}

static void set_target(const Decision *decision, const Prospect *target, Lesson *lesson) {
    const Waiting *waiting = &decision->taken.waiting;
    *lesson = (Lesson){.inputs = decision->inputs, .rival = decision->rival_inputs};
    memcpy(lesson->target, target->chances, sizeof target->chances);
    if (!may_declare(waiting)) lesson->target[STICK_LOST] = NO_STICK;
    lesson->target[LESSON_WEIGHT] = target_weights[min_int(waiting->shanten, DEEPEST_WEIGHT)];
}

/* A hand is worth the best plan at the next decision, whichever was taken, plus a share of the
 * surprise that followed the one taken. A deal-in enters by its chance, never by its luck. */
void trail_finish(Trail *trail, Players *players, const History *history,
                  const TesseraRiEvent *ending, int seat, Lessons *lessons) {
    if (!trail->count) return;
    const Plan *last = &trail->decisions[trail->count - 1].taken;
    bool dealt_in = ending->action.kind == TESSERA_RI_WIN && ending->action.target == seat &&
                    last->discard != TESSERA_RI_HIDDEN;
    Prospect target = dealt_in || last->ends_hand ? last->prospect : ending_prospect(ending, seat);
    Prospect next = target;
    while (trail->count) {
        const Decision *decision = &trail->decisions[--trail->count];
        const Plan *taken = &decision->taken;
        if (!taken->ends_hand) {
            Lesson *lesson = lessons_add(lessons);
            set_target(decision, &target, lesson);
            if (lesson->rival.count) set_contrast(decision, players, history, &next, lesson);
        }
        if (!decision->idles) next = decision->best;
        Prospect expected = tsr_ri_prospect_before(taken, &taken->prospect);
        Prospect found = tsr_ri_prospect_before(taken, &target);
        for (int i = 0; i < PROSPECT_FIGURES; i++)
            target.chances[i] =
                decision->best.chances[i] + LAMBDA * (found.chances[i] - expected.chances[i]);
    }
}
