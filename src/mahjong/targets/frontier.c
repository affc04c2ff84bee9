#include "mahjong/targets/frontier.h"

#include <stdlib.h>

static bool comes_before(const Prefix *a, const Prefix *b) {
    if (a->score != b->score) return a->score > b->score;
    if (a->counts[0] != b->counts[0]) return a->counts[0] > b->counts[0];
    return a->counts[1] > b->counts[1];
}

static int compare_prefixes(const void *a, const void *b) {
    return comes_before(b, a) - comes_before(a, b);
}

bool tsr_frontier_open(Frontier *frontier, size_t wanted) {
    *frontier = (Frontier){.heap = calloc(wanted, 2 * sizeof(Prefix)), .wanted = wanted};
    return frontier->heap != NULL;
}

void tsr_frontier_free(Frontier *frontier) {
    free(frontier->heap);
}

void tsr_frontier_push(Frontier *frontier, const Prefix *prefix) {
    Prefix *heap = frontier->heap;
    if (!frontier->wanted || !comes_before(prefix, &frontier->cutoff)) return;
    if (frontier->count >= 2 * frontier->wanted) {
        /* A sorted array is a heap. */
        qsort(heap, frontier->count, sizeof *heap, compare_prefixes);
        frontier->count = frontier->wanted;
        frontier->cutoff = heap[frontier->count];
    }
    size_t place = frontier->count++;
    for (; place > 0 && comes_before(prefix, &heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = *prefix;
}

Prefix tsr_frontier_pop(Frontier *frontier) {
    Prefix *heap = frontier->heap;
    Prefix best = heap[0], moved = heap[--frontier->count];
    size_t place = 0;
    for (size_t child = 1; child < frontier->count; place = child, child = 2 * place + 1) {
        if (child + 1 < frontier->count && comes_before(&heap[child + 1], &heap[child])) child++;
        if (!comes_before(&heap[child], &moved)) break;
        heap[place] = heap[child];
    }
    heap[place] = moved;
    frontier->wanted--;
    return best;
}
