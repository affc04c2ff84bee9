/* Typed Connexion positions. One that is accepted could have come from a game. */
#include <tessera/connexion/setup.h>

#include "fuzz.h"

void fuzz_one(Word input) {
    TesseraCxSetup setup;
    TesseraError error;
    if (succeeded(tessera_cx_setup_parse(input.start, input.length, &setup, &error), &error))
        assert_sound_position(&setup.position);
}
