/* Every winning hand of a dora case, found by trying all groups and removing the repeats. */
#ifndef TESTS_SUPPORT_SLOW_TARGETS_H
#define TESTS_SUPPORT_SLOW_TARGETS_H

#include <tessera/mahjong/dora.h>

typedef struct {
    uint8_t counts[TESSERA_MJ_TYPES];
    int size;
    unsigned forms; /* a bit for each way that it splits */
    TesseraMjForm best_form;
    uint64_t ways, score;
} SlowTarget;

/* Best first. Few tiles must be left, as there is room for only so many hands. The caller frees
 * them. */
SlowTarget *slow_targets(const TesseraMjDoraCase *problem, size_t *count);

#endif
