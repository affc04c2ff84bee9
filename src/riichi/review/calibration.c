/* Every figure that changes with the built-in networks. docs/figures/riichi-review.md says how
 * `riichi_audit` prints them. */
#include "riichi/review/verdict.h"

const Calibration tsr_ri_calibrations[CALIBRATIONS] = {
    [FOUR_PLAYERS] = {.allowances = {0.028F, 0.038F, 0.029F, 0.074F, 0.038F, 0.047F, 0.031F, 0.004F,
                                     0.000F, 0.044F, 0.169F, 0.490F},
                      .level_losses = {0.3F, 3.2F, 30.2F, 57.4F, 29.6F},
                      .strength = {.noise = 1.0 / 225,
                                   .agreement = 0.624,
                                   .rival = "majiang-ai",
                                   .rival_place = 2.78,
                                   .games = 1200}},
    [SANMA] = {.allowances = {0.032F, 0.060F, 0.033F, 0.183F, 0.079F, 0.064F, 0.055F, 0.005F,
                              0.054F, 0.394F, 0.130F, 0.000F},
               .level_losses = {10.6F, 13.8F, 33.5F, 59.9F, 37.3F},
               .strength = {.rival = ""}},
};
