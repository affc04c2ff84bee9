/* Choosing a move with neither search nor network. */
#ifndef TSR_CONNEXION_ENGINE_SIMPLE_MOVES_H
#define TSR_CONNEXION_ENGINE_SIMPLE_MOVES_H

#include <tessera/connexion/position.h>

#include "base/random.h"

/* Random numbers that differ from one position to the next, and repeat with the position. */
Random tsr_position_random(const TesseraCxPosition *position, uint64_t seed);

/* The game must not be over. */
TesseraCxMove tsr_random_move(const TesseraCxPosition *position, Random *random);
/* A move that gives the best lead at once, with ties broken at random. */
TesseraCxMove tsr_greedy_move(const TesseraCxPosition *position, Random *random);

#endif
