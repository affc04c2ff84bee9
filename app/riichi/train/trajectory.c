#include "riichi/train/trajectory.h"

#include <math.h>

#include "riichi/train/hidden_samples.h"

/* TD(λ): how much of each later surprise reaches back one decision. */
static const float LAMBDA = 0.75F;

/* Samples count for more where luck moves them less, and where less lies between two candidates.
 * Both go by the shanten. */
enum { DEEPEST_WEIGHT = 3 };
static const float value_weights[] = {0.5F, 0.55F, 0.75F, 1}, contrast_weights[] = {7, 16, 60, 160};

static void note_question(const Players *players, const Candidate *candidate, Question *question) {
    const Thought *thought = &players->thought;
    question->candidate = *candidate;
    question->action = thought->candidates.actions[candidate->action];
    if (candidate->ends_hand) return;
    question->inputs = players->described[candidate - thought->candidates.items];
    candidate_gains(thought, candidate, question->gains);
}

/* Choosing what to compare. */

/* A kan, or the honour that a player with the others of its kind could call for a yakuman. */
static bool is_rare_and_costly(const Observation *seen, const Candidate *candidate) {
    return !candidate->ends_hand &&
           (candidate->after.quad || made_liable_to(seen, candidate->discard));
}

/* The choices that are seldom met, or that most often turn a hand, are compared most. */
static float chance_to_compare(const Thought *thought, const Candidate *best, bool rare) {
    const Candidates *candidates = &thought->candidates;
    static const float by_shanten[] = {1, 0.22F, 0.11F, 0.07F};
    const Observation *seen = &thought->situation.seen;
    float chance = by_shanten[min_int(best->after.shanten, DEEPEST_WEIGHT)];
    if (seen->state->turn != seen->seat) chance = fmaxf(chance, 0.3F);
    for (const Candidate *each = candidates->items; each < candidates->items + candidates->count;
         each++)
        if (is_rare_and_costly(seen, each) || (!each->ends_hand && each->after.declares))
            chance = 1;
    return chance * (float)(1 + rare);
}

/* Mostly close ones, but one that is wrongly despised must get its turn too. */
static const Candidate *pick_rival(Players *players, const Candidate *const *picked, int count) {
    const Candidates *candidates = &players->thought.candidates;
    float blur = players->thought.situation.unit * (random_below(&players->random, 5) ? 0.3F : 3);
    float most = picked[0]->value - 2 * blur;
    const Candidate *rival = NULL;
    for (const Candidate *each = candidates->items; each < candidates->items + candidates->count;
         each++) {
        float value = each->value + blur * (float)random_fraction(&players->random);
        /* A choice of kind, such as riichi or a call, is what there is most to learn about. */
        bool is_new = !each->ends_hand, new_kind = true;
        for (int i = 0; i < count; i++) {
            is_new &= each != picked[i];
            new_kind &= candidate_kind(candidates, each) != candidate_kind(candidates, picked[i]);
        }
        if (new_kind) value += 3 * blur;
        if (is_rare_and_costly(&players->thought.situation.seen, each))
            value += 5 * players->thought.situation.unit;
        if (is_new && value > most) rival = each, most = value;
    }
    return rival;
}

/* A tenpai hand that is taken is rolled out even without a rival, since it has the most luck. */
static void plan_rollouts(Players *players, const History *history, const TesseraRiTable *table,
                          const Candidate *best, const Candidate *taken, bool compares,
                          Decision *decision) {
    const Candidate *picked[MOST_COMPARED] = {best};
    bool tenpai = !taken->ends_hand && !taken->after.shanten;
    int count = 1, wanted = table->state.turn == table->seat ? 3 + (best->after.shanten > 2) : 2;
    if (tenpai && taken != best) picked[count++] = taken;
    while (compares && count < wanted && (picked[count] = pick_rival(players, picked, count)))
        count++;
    if (count == 1 && !tenpai) return;
    decision->compared_count = count;
    for (int i = 0; i < count; i++) {
        note_question(players, picked[i], &decision->compared[i]);
        decision->compared[i].expected = luck_expect(&players->thought, picked[i]);
        if (picked[i] == taken) decision->taken_index = i;
    }
    decision->fork.table = *table;
    decision->fork.situation = players->thought.situation;
    decision->fork.situation.seen.state = &decision->fork.table.state;
    decision->fork.real_discard = taken->ends_hand ? TESSERA_MJ_NONE : taken->after.discard;
    decision->fork.choice = history->count;
    decision->fork.draws = tsr_ri_plan_draws(&players->thought.candidates, picked, count,
                                             (float)random_fraction(&players->random));
}

const Candidate *trajectory_decide(Trajectory *trajectory, Players *players, const History *history,
                                   const TesseraRiTable *table, bool rare) {
    /* Now and then even the candidates that step far back are looked at. */
    bool narrow = random_below(&players->random, 8);
    const Candidate *best = players_think(players, table, narrow);
    const Candidate *taken = players_pick(players, best);
    const Thought *thought = &players->thought;
    Decision *decision = &trajectory->decisions[trajectory->count++];
    decision->best = tsr_ri_estimate_before(best, &best->passed);
    decision->shared = thought->shared;
    decision->idle = thought->situation.idle;
    decision->unit = thought->situation.unit;
    decision->threat = thought->situation.threats.of[thought->situation.threats.order[0]].tenpai;
    decision->compared_count = 0, decision->taken_index = -1;
    note_question(players, taken, &decision->taken);
    if (best->ends_hand || players->pool->young) return taken;
    bool compares = random_fraction(&players->random) < chance_to_compare(thought, best, rare);
    plan_rollouts(players, history, table, best, taken, compares, decision);
    return taken;
}

/* Making samples. */

static ValueTarget target_of(const Decision *decision, const Question *question,
                             const Estimate *estimate) {
    const Afterstate *after = &question->candidate.after;
    ValueTarget target = {estimate->prospect,
                          .gain = (estimate->value - decision->idle) / decision->unit,
                          .feeding = UNKNOWN};
    memcpy(target.gains, question->gains, sizeof target.gains);
    if (after->open || after->riichi) target.prospect.chances[STICK_LOST] = UNKNOWN;
    return target;
}

/* A discard that deals in leaves no hand to value, and is left out. Gives whether it has set
 * `taken`, to what that candidate's rollout found. */
static bool compare(const Decision *decision, Players *players, History *history, SampleSink sink,
                    Estimate *taken) {
    const Afterstate *first = &decision->compared[0].candidate.after;
    Sample sample = {COMPARISON_SAMPLES, .shared = list_inputs(&decision->shared)};
    ValueTarget targets[MOST_COMPARED];
    int shanten = DEEPEST_WEIGHT, real_choices = history->count;
    bool same_turns = true, same_stance = true, has_taken = false;
    for (int i = 0; i < decision->compared_count; i++) {
        const Question *question = &decision->compared[i];
        const Candidate *candidate = &question->candidate;
        Rollout rollout;
        if (!roll_out(players, history, &decision->fork, question, &rollout)) continue;
        rollout.found.value += candidate->feeding;
        if (i == decision->taken_index) {
            *taken = rollout.found, has_taken = true;
            /* After any other, the discards may have been chosen against another river. */
            sample_discards(players->pool->network, &decision->fork.situation, &candidate->after,
                            &rollout.luck, &players->random, sink);
        }
        targets[i] = target_of(decision, question, &rollout.found);
        targets[i].feeding = rollout.feeding / decision->unit;
        sample_ask(&sample, &question->inputs, &targets[i]);
        shanten = min_int(shanten, candidate->after.shanten);
        same_turns &= candidate->after.hand.meld_count == first->hand.meld_count &&
                      candidate->after.lag == first->lag;
        same_stance &= candidate->after.riichi == first->riichi;
    }
    history->count = real_choices;
    sample.weight = value_weights[shanten];
    float weight =
        contrast_weights[shanten] / (same_turns ? 1 : (float)max_int(1 + 3 * shanten * shanten, 2));
    if (!same_stance) weight /= 2;
    sample.contrast_weight = weight / (1 + decision->threat * (float)shanten);
    if (sample.count > 1) sink.take(sink.context, &sample);
    return has_taken;
}

/* A hand is worth the best candidate at the next decision, whichever was taken, plus a share of the
 * surprise that followed the one taken. A deal-in enters by its chance, never by its luck. Where the
 * hand was rolled out, what that found stands in for the next decision. */
void trajectory_finish(Trajectory *trajectory, Players *players, History *history,
                       const TesseraRiEvent *ending, const TesseraRiState *next, int seat,
                       SampleSink sink) {
    if (!trajectory->count) return;
    const Candidate *last = &trajectory->decisions[trajectory->count - 1].taken.candidate;
    bool dealt_in = ending->action.kind == TESSERA_RI_WIN && ending->action.target == seat &&
                    !last->ends_hand && last->after.discard != TESSERA_MJ_NONE;
    Estimate target =
        dealt_in || last->ends_hand ? last->passed : ending_estimate(players, ending, next, seat);
    Estimate surprise = {0};
    while (trajectory->count) {
        const Decision *decision = &trajectory->decisions[--trajectory->count];
        const Candidate *taken = &decision->taken.candidate;
        if (decision->compared_count && compare(decision, players, history, sink, &target))
            estimate_add(&target, 1, &surprise);
        if (!taken->ends_hand) {
            ValueTarget value = target_of(decision, &decision->taken, &target);
            Sample sample = {VALUE_SAMPLES, .shared = list_inputs(&decision->shared),
                             .weight =
                                 value_weights[min_int(taken->after.shanten, DEEPEST_WEIGHT)]};
            sample_ask(&sample, &decision->taken.inputs, &value);
            sink.take(sink.context, &sample);
        }
        Estimate expected = tsr_ri_estimate_before(taken, &taken->passed);
        Estimate found = tsr_ri_estimate_before(taken, &target);
        surprise = (Estimate){0};
        estimate_add(&surprise, LAMBDA, &found);
        estimate_add(&surprise, -LAMBDA, &expected);
        target = decision->best;
        estimate_add(&target, 1, &surprise);
    }
}
