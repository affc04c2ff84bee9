/* A bot's side of the contest protocol, with no input or output of its own.
 *
 *     TesseraCxProtocol protocol = {0};
 *     TesseraCxRequest request = TESSERA_CX_WAIT;
 *     while (request != TESSERA_CX_EXIT && fgets(line, sizeof line, stdin)) {
 *         tessera_cx_protocol_read(&protocol, line, strlen(line), &request, NULL);
 *         if (request == TESSERA_CX_SAY_OK) puts("OK");
 *         if (request == TESSERA_CX_MOVE) {
 *             char reply[TESSERA_CX_REPLY_SIZE];
 *             tessera_cx_protocol_put(&protocol, choose(&protocol.position), reply, NULL);
 *             puts(reply);
 *         }
 *         fflush(stdout);
 *     }
 *
 * It also takes one message that the contest lacks: `UNDO n` takes back the last n moves and is
 * answered with OK. So a position need not follow from the one before it.
 */
#ifndef TESSERA_CONNEXION_PROTOCOL_H
#define TESSERA_CONNEXION_PROTOCOL_H

#include <tessera/connexion/position.h>

enum { TESSERA_CX_REPLY_SIZE = 16 };

/* What a line asks of the bot. */
typedef enum {
    TESSERA_CX_WAIT = 0,   /* nothing: read the next line */
    TESSERA_CX_SAY_OK = 1, /* write "OK" */
    TESSERA_CX_MOVE = 2,   /* choose a move in `position`, and pass it to tessera_cx_protocol_put */
    TESSERA_CX_EXIT = 3,   /* exit with status 0 */
} TesseraCxRequest;

/* `{0}` awaits READY. */
typedef struct {
    TesseraCxPosition position; /* the bot's own move appears in it once its draw is known */
    TesseraCxSeat seat;
    int my_ms, their_ms; /* the clocks of the last TIME */

    /* The rest is private. */
    int stage;
    uint64_t lines;
    TesseraCxMove moves[TESSERA_CX_CELLS];
    int8_t draws[TESSERA_CX_CELLS];
    uint64_t reserved[4];
} TesseraCxProtocol;

/* Takes the referee's next line, with or without its ending. A line that is malformed, out of turn
 * or against the rules fails with its line and column, asks for nothing, and changes nothing. */
TESSERA_API TesseraStatus tessera_cx_protocol_read(TesseraCxProtocol *protocol, const char *line,
                                                   size_t length, TesseraCxRequest *request,
                                                   TesseraError *error);

/* Answers TESSERA_CX_MOVE, and gives the line to write, such as "PUT c5- R4", without a newline.
 * Fails if no move was asked for or this one is illegal. */
TESSERA_API TesseraStatus tessera_cx_protocol_put(TesseraCxProtocol *protocol, TesseraCxMove move,
                                                  char reply[TESSERA_CX_REPLY_SIZE],
                                                  TesseraError *error);

#endif
