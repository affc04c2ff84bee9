/* Players that do not search: sparring partners for tests and for beginners. */
#ifndef APP_CONNEXION_SIMPLE_PLAYER_H
#define APP_CONNEXION_SIMPLE_PLAYER_H

#include <tessera/connexion/position.h>

#include "base/random.h"

/* Random numbers that differ from one position to the next, and repeat with the position. */
Random position_random(const TesseraCxPosition *position, uint64_t seed);

/* The game must not be over. */
TesseraCxMove random_move(const TesseraCxPosition *position, Random *random);
/* A move that gives the best lead at once, with ties broken at random. */
TesseraCxMove greedy_move(const TesseraCxPosition *position, Random *random);

#endif
