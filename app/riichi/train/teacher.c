#include "riichi/train/teacher.h"

#include "riichi/engine/decide/exact.h"

/* By the shanten, each of which costs about ten times the last. Tenpai is left to the rollouts. The
 * weights leave those most of the say, since only they know the table. */
static const float chances[] = {0, 0.12F, 0.04F, 0.01F}, weights[] = {0, 12, 35, 120};
enum { NODES = 20000 };

/* What the search cannot know is taken from the networks: the calls that the discard feeds, and the
 * deal-ins that the tiles which are kept lead to. */
static ValueTarget target_of(const Thought *thought, const Contender *contender) {
    const Candidate *candidate = contender->candidate;
    ValueTarget target = {.prospect.chances[0] = UNKNOWN, .feeding = UNKNOWN};
    if (candidate->after.open) target.prospect.chances[STICK_LOST] = UNKNOWN;
    candidate_gains(thought, candidate, target.gains);
    target.gain =
        (contender->value[EXACT] + candidate->feeding) / thought->situation.unit +
        sum_sizes(target.gains + DEAL_IN, candidate->passed.prospect.chances + DEAL_IN, LOSS_SIZES);
    return target;
}

void sample_exact_values(Players *players, SampleSink sink) {
    const Thought *thought = &players->thought;
    const Candidates *candidates = &thought->candidates;
    int shanten = FARTHEST_SELECTIVE + 1;
    for (const Candidate *each = candidates->items; each < candidates->items + candidates->count;
         each++)
        if (is_own_discard(candidates, each)) shanten = min_int(shanten, each->after.shanten);
    /* By rollouts, it has nothing to teach once somebody is as likely as not to be tenpai. */
    float trust = tsr_ri_exact_trust(&thought->situation);
    if (shanten > FARTHEST_SELECTIVE ||
        random_fraction(&players->random) >= chances[shanten] * trust * trust * trust)
        return;
    Contender contenders[MOST_CONTENDERS];
    int count = tsr_ri_list_contenders(thought, TESSERA_RI_HIDDEN, contenders);
    int64_t nodes = NODES;
    if (tsr_ri_search_exactly(thought, SELECTIVE_SEARCH, contenders, count, &nodes, NULL) !=
        TESSERA_OK)
        return;

    Sample sample = {COMPARISON_SAMPLES, .contrast_weight = weights[shanten],
                     .shared = list_inputs(&thought->shared)};
    ValueTarget targets[MOST_CONTENDERS];
    for (int i = 0; i < count && contenders[i].has[EXACT]; i++) {
        targets[i] = target_of(thought, &contenders[i]);
        sample_ask(&sample, &players->described[contenders[i].candidate - candidates->items],
                   &targets[i]);
    }
    if (sample.count > 1) sink.take(sink.context, &sample);
}
