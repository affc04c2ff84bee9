/* A hand of the dora problem, as JSON and as text. */
#ifndef APP_MAHJONG_DORA_HAND_H
#define APP_MAHJONG_DORA_HAND_H

#include <jansson.h>
#include <stdio.h>
#include <tessera/mahjong/dora.h>

/* {score, tiles, form, groups: [{kind, tiles}], factors: {form, ways, dora, dora_tiles,
 * types: [{tile, left, used, ways, dora}]}}. With no hand, `form` and `factors` are null. */
json_t *dora_hand_json(const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand);

/* The hand, its groups and its factors, on lines indented by two spaces. The caller prints the
 * score, in a heading of its own. */
void dora_hand_print(FILE *out, const TesseraMjDoraCase *problem, const TesseraMjDoraHand *hand);

#endif
