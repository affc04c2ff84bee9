#include <tessera/riichi/review.h>

/* These change with the built-in network. docs/figures/riichi-*.md say how each is measured. */
static const TesseraRiStrength strength = {.noise = 1.04 / 225,
                                           .agreement = 0.591,
                                           .rival = "majiang-ai",
                                           .rival_place = 2.78,
                                           .games = 1200};

const TesseraRiStrength *tessera_ri_strength(void) {
    return &strength;
}
