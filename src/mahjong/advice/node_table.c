#include "mahjong/advice/node_table.h"

#include <string.h>

enum { LEAST_SIZE = 256 };

bool tsr_node_table_reserve(NodeTable *table, size_t nodes, Budget *budget) {
    NodeTable larger = {.size = LEAST_SIZE, .count = table->count};
    while (larger.size < 2 * nodes)
        larger.size *= 2;
    larger.slots = tsr_budget_block(budget, larger.size * sizeof(Slot));
    if (!larger.slots) return false;
    for (size_t i = 0; i < larger.size; i += LEAST_SIZE) {
        if (!budget_spend(budget, LEAST_SIZE)) return false;
        memset(larger.slots + i, 0, LEAST_SIZE * sizeof(Slot));
    }
    for (size_t i = 0; i < table->size; i++) {
        if (!budget_spend(budget, 1)) return false;
        if (table->slots[i].node) *node_table_slot(&larger, table->slots[i].key) = table->slots[i];
    }
    if (table->slots) tsr_budget_return(budget, table->slots);
    *table = larger;
    return true;
}
