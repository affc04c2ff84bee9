/* What every fuzz target includes. A target checks one input with cmocka's assertions. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"

#include <tessera/connexion/position.h>

/* Each target defines this. The input has no NUL after it. */
void fuzz_one(Word input);

/* libFuzzer's entry points. */
int LLVMFuzzerInitialize(const int *argc, char **const *argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Takes the bytes before the first `separator` from `rest`, and the separator too. */
Word take_until(Word *rest, char separator);

/* Whether `status` is TESSERA_OK. If not, `error` must be as base.h promises. */
bool succeeded(TesseraStatus status, const TesseraError *error);
/* No tile is lost or made, and the hands and the board are of the right sizes. */
void assert_sound_position(const TesseraCxPosition *position);
/* Asserts that `value` can be written as a reply, and releases it. The caller frees the text. */
char *dump_reply(json_t *value);

#endif
