/* Running a bot on standard input and output. */
#ifndef APP_CONNEXION_BOT_LOOP_H
#define APP_CONNEXION_BOT_LOOP_H

#include <tessera/connexion/protocol.h>

#include "cli/command.h"

/* A legal move in `protocol->position`, within `protocol->my_ms` for the rest of the game. */
typedef TesseraCxMove (*ChooseMove)(void *context, const TesseraCxProtocol *protocol);

/* Plays until FINISH or the end of input. A bad message is reported and skipped, and makes the
 * status a failure unless FINISH follows. */
ExitStatus bot_loop_run(ChooseMove choose, void *context);

#endif
