#include "mahjong/dora_hand.h"

#include <inttypes.h>

#include "mahjong/dora/rating.h"

enum { FACTORS_A_LINE = 5 };

static int copies_left(const TesseraMjDoraCase *problem, int type) {
    return TESSERA_MJ_COPIES - problem->discarded[type];
}

static json_t *groups_json(const TesseraMjDoraHand *hand) {
    json_t *groups = json_array();
    char text[TESSERA_MJ_TEXT_SIZE];
    for (int i = 0; i < hand->group_count; i++) {
        TesseraMjTiles tiles = tessera_mj_group_tiles(hand->groups[i]);
        json_array_append_new(groups, json_pack("{ss ss}", "kind",
                                                tessera_mj_group_kind_name(hand->groups[i].kind),
                                                "tiles", tessera_mj_tiles_format(&tiles, text)));
    }
    return groups;
}

static json_t *factors_json(const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand) {
    json_t *types = json_array();
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        int used = hand->tiles.counts[type];
        if (used == 0) continue;
        json_array_append_new(
            types, json_pack("{ss si si si sb}", "tile", tessera_mj_type_name(type), "left",
                             copies_left(problem, type), "used", used, "ways",
                             dora_ways(problem, type, used), "dora", is_dora(problem, type)));
    }
    return json_pack("{si sI sI si so}", "form", hand->form_factor, "ways", (json_int_t)hand->ways,
                     "dora", (json_int_t)1 << hand->dora_tiles, "dora_tiles", hand->dora_tiles,
                     "types", types);
}

json_t *dora_hand_json(const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand) {
    char text[TESSERA_MJ_TEXT_SIZE];
    bool exists = hand->group_count > 0;
    return json_pack("{sI ss ss? so so}", "score", (json_int_t)hand->score, "tiles",
                     tessera_mj_tiles_format(&hand->tiles, text), "form",
                     exists ? tessera_mj_form_name(hand->form) : NULL, "groups", groups_json(hand),
                     "factors", exists ? factors_json(problem, hand) : json_null());
}

static void print_ways(FILE *out, const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand) {
    int shown = 0;
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        int used = hand->tiles.counts[type];
        if (used == 0) continue;
        const char *lead = shown == 0               ? "  ways    "
                           : shown % FACTORS_A_LINE ? "  "
                                                    : "\n          ";
        fprintf(out, "%s%s C(%d,%d)=%d", lead, tessera_mj_type_name(type),
                copies_left(problem, type), used, dora_ways(problem, type, used));
        shown++;
    }
    fputc('\n', out);
}

static void print_dora(FILE *out, const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand) {
    char text[TESSERA_MJ_TEXT_SIZE];
    TesseraMjTiles dora = {0};
    for (int type = 0; type < TESSERA_MJ_TYPES; type++)
        if (is_dora(problem, type)) dora.counts[type] = hand->tiles.counts[type];
    fprintf(out, "  dora    %s\n",
            hand->dora_tiles ? tessera_mj_tiles_format(&dora, text) : "none");
}

void dora_hand_print(FILE *out, const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand) {
    static const char *const forms[TESSERA_MJ_FORMS] = {"four groups and a pair", "seven pairs",
                                                        "thirteen orphans"};
    if (hand->group_count == 0) {
        fputs("  no winning hand can be made from the tiles left\n", out);
        return;
    }
    char text[TESSERA_MJ_TEXT_SIZE];
    fprintf(out, "  hand    %s (%s)\n  groups ", tessera_mj_tiles_format(&hand->tiles, text),
            forms[hand->form]);
    for (int i = 0; i < hand->group_count; i++) {
        TesseraMjTiles tiles = tessera_mj_group_tiles(hand->groups[i]);
        fprintf(out, " %s", tessera_mj_tiles_format(&tiles, text));
    }
    fputc('\n', out);
    print_ways(out, problem, hand);
    print_dora(out, problem, hand);
    fprintf(out, "  score   %d (form) x %" PRIu64 " (ways) x 2^%d (dora) = %" PRIu64 "\n",
            hand->form_factor, hand->ways, hand->dora_tiles, hand->score);
}
