#include "mahjong/advice/node_table.h"

#include <string.h>

bool tsr_node_table_reserve(NodeTable *table, size_t nodes, Budget *budget) {
    NodeTable larger = {.size = 64, .count = table->count};
    while (larger.size < 2 * nodes)
        larger.size *= 2;
    larger.slots = tsr_budget_block(budget, larger.size * sizeof(Slot));
    if (!larger.slots) return false;
    memset(larger.slots, 0, larger.size * sizeof(Slot));
    for (size_t i = 0; i < table->size; i++) {
        if (!budget_spend(budget, 1)) return false;
        if (table->slots[i].node) *node_table_slot(&larger, table->slots[i].key) = table->slots[i];
    }
    if (table->slots) tsr_budget_return(budget, table->slots);
    *table = larger;
    return true;
}
