#include "riichi/engine/decide/contenders.h"

#include <math.h>

/* A discard this many thousands of points behind is seldom best after all. */
static const float CONTENDING = 0.5F;

int tsr_ri_list_contenders(const Thought *thought, int wanted,
                           Contender contenders[MOST_CONTENDERS]) {
    const Candidates *candidates = &thought->candidates;
    float least = candidates->items[thought->best].value - CONTENDING * thought->situation.unit;
    uint64_t listed = 0;
    int count = 0;
    for (; count < MOST_CONTENDERS; count++) {
        const Candidate *next = NULL;
        float most = -INFINITY;
        for (const Candidate *each = candidates->items;
             each < candidates->items + candidates->count; each++) {
            if (!is_own_discard(candidates, each) || listed >> each->discard & 1) continue;
            bool forced = each->discard == wanted && count;
            float merit = each->value + (forced ? 1e3F * thought->situation.unit : 0);
            if (merit > most && (forced || !count || each->value >= least))
                next = each, most = merit;
        }
        if (!next) break;
        listed |= type_bit(next->discard);
        contenders[count] = (Contender){.candidate = next};
    }
    return count;
}
