/* Counts winning hands one type at a time, tallying together those that split in the same ways. */
#include <tessera/mahjong/targets.h>

#include "base/error.h"
#include "base/random.h"
#include "mahjong/dora/rating.h"
#include "mahjong/targets/automaton.h"

/* A full set of tiles gives a layer 128 sets of states at most, and fewer tiles give no others. */
enum { LAYER_SLOTS = 256 };

typedef struct {
    States states; /* none in an empty slot */
    TesseraMjTally tally;
} Slot;

static void add_tally(TesseraMjTally *sum, TesseraMjTally more) {
    sum->hands += more.hands;
    sum->ways += more.ways;
}

static TesseraMjTally *tally_of(Slot layer[LAYER_SLOTS], States states) {
    size_t slot = mix_bits(states) % LAYER_SLOTS;
    while (layer[slot].states && layer[slot].states != states)
        slot = (slot + 1) % LAYER_SLOTS;
    layer[slot].states = states;
    return &layer[slot].tally;
}

/* Leaves `layer` empty. */
static void read_type(const Automaton *automaton, const TesseraMjDoraCase *problem, int type,
                      Slot layer[LAYER_SLOTS], Slot next[LAYER_SLOTS]) {
    for (Slot *slot = layer; slot < layer + LAYER_SLOTS; slot++) {
        if (!slot->states) continue;
        for (int copies = 0; copies <= TESSERA_MJ_COPIES - problem->discarded[type]; copies++) {
            States states = automaton_step(automaton, slot->states, type, copies);
            uint64_t ways = slot->tally.ways * (uint64_t)dora_ways(problem, type, copies);
            if (states)
                add_tally(tally_of(next, states), (TesseraMjTally){slot->tally.hands, ways});
        }
        *slot = (Slot){0};
    }
}

static void add_accepted(const Automaton *automaton, Slot slot, TesseraMjTargetCount *count) {
    int forms = 0;
    for (int form = 0; form < TESSERA_MJ_FORMS; form++) {
        if (!(slot.states & automaton->last[form])) continue;
        add_tally(&count->forms[form], slot.tally);
        forms++;
    }
    if (forms >= 1) add_tally(&count->total, slot.tally);
    if (forms == 2) add_tally(&count->regular_and_seven_pairs, slot.tally);
}

TesseraStatus tessera_mj_targets_count(const TesseraMjDoraCase *problem,
                                       TesseraMjTargetCount *count, TesseraError *error) {
    TRY(tsr_dora_check(problem, error));
    Slot layers[2][LAYER_SLOTS] = {0};
    Automaton automaton;
    tsr_automaton_build(&automaton, false);
    *tally_of(layers[0], automaton.first) = (TesseraMjTally){1, 1};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        read_type(&automaton, problem, type, layers[type % 2], layers[(type + 1) % 2]);

    *count = (TesseraMjTargetCount){0};
    for (int slot = 0; slot < LAYER_SLOTS; slot++)
        add_accepted(&automaton, layers[TESSERA_MJ_TYPES % 2][slot], count);
    return TESSERA_OK;
}
