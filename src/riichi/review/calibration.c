/* Every figure that changes with the built-in networks. docs/figures/riichi-review.md says how
 * `riichi_audit` prints them. */
#include "riichi/review/verdict.h"

const Calibration tsr_ri_calibrations[CALIBRATIONS] = {
    [FOUR_PLAYERS] = {.allowances = {0.000F, 0.069F, 0.029F, 0.178F, 0.045F, 0.096F, 0.000F, 0.017F,
                                     0.035F, 0.742F, 0.248F, 0.428F},
                      .level_losses = {0.2F, 3.0F, 30.0F, 56.1F, 27.8F},
                      .strength = {.noise = 1.0 / 225,
                                   .agreement = 0.627,
                                   .rival = "majiang-ai",
                                   .rival_place = 2.75,
                                   .games = 2400}},
    [SANMA] = {.allowances = {0.032F, 0.060F, 0.033F, 0.183F, 0.079F, 0.064F, 0.055F, 0.005F,
                              0.054F, 0.394F, 0.130F, 0.000F},
               .level_losses = {10.6F, 13.8F, 33.5F, 59.9F, 37.3F},
               .strength = {.rival = ""}},
};
