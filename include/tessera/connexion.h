/* Everything for Connexion. Each header below opens with an example. */
#ifndef TESSERA_CONNEXION_H
#define TESSERA_CONNEXION_H

#include <tessera/connexion/board.h>
#include <tessera/connexion/engine.h>
#include <tessera/connexion/game.h>
#include <tessera/connexion/network.h>
#include <tessera/connexion/position.h>
#include <tessera/connexion/protocol.h>
#include <tessera/connexion/record.h>
#include <tessera/connexion/review.h>
#include <tessera/connexion/score.h>
#include <tessera/connexion/setup.h>

#endif
