/* Discard advice, as JSON and as text. */
#ifndef APP_MAHJONG_ADVICE_OUTPUT_H
#define APP_MAHJONG_ADVICE_OUTPUT_H

#include <jansson.h>
#include <stdio.h>
#include <tessera/mahjong/advice.h>

typedef struct {
    TesseraMjHand hand;
    int draws;
    TesseraMjAdviceOptions options;
    TesseraMjAdvice advice;
} AdvisedHand;

/* In the order of TesseraMjPayoff, ending with NULL. */
extern const char *const payoff_names[];

json_t *advice_json(const AdvisedHand *advised);
void advice_print(FILE *out, const AdvisedHand *advised);

#endif
