/* A board's scores and the groups behind them, as JSON and as text. */
#ifndef APP_CONNEXION_SCORE_GROUPS_H
#define APP_CONNEXION_SCORE_GROUPS_H

#include <jansson.h>
#include <stdio.h>
#include <tessera/connexion/score.h>

/* {first, second, groups: {first: [{symbol, size, points, cells}], second: [{colour, ...}]}} */
json_t *score_groups_json(const TesseraCxBoard *board);

/* Each player's score and groups, on indented lines. */
void score_groups_print(FILE *out, const TesseraCxBoard *board);

#endif
