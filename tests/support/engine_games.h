/* Positions for the engine's tests. */
#ifndef TESTS_SUPPORT_ENGINE_GAMES_H
#define TESTS_SUPPORT_ENGINE_GAMES_H

#include <tessera/connexion/game.h>

/* Deal `number` after `plies` moves of greedy play with some random moves among them. */
TesseraCxGame game_after(uint64_t number, int plies);

#endif
