/* Whether the tile is really a wait. The others read a river better than `ron_tile` does, so a wait
 * comes out less often than another tile of the same looks. Only training asks about the others. */
#include "riichi/engine/features/groups.h"

typedef struct {
    char wait[POSTURES], honour;
} Rows;

static void describe(const Subject *subject, Inputs *inputs) {
    if (!(subject->after->useful >> subject->type & 1)) return;
    FEATURE(wait[posture_of(subject->after)], 1);
    FEATURE(honour, type_is_honour(subject->type));
}

const FeatureGroup tsr_ri_own_wait_group = {{"own_wait", sizeof(Rows)}, NULL, describe};
