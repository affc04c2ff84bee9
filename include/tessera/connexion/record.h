/* The contest's logs: whole, interrupted or forfeited, with or without a header.
 *
 *     TesseraCxRecord record;
 *     if (tessera_cx_record_parse(text, length, &record, &error) != TESSERA_OK) return;
 *     TesseraCxPosition position;
 *     tessera_cx_record_position(&record, record.turn_count / 2, &position, &error);
 *     tessera_cx_record_free(&record);
 */
#ifndef TESSERA_CONNEXION_RECORD_H
#define TESSERA_CONNEXION_RECORD_H

#include <tessera/connexion/game.h>

/* The reasons that an ABORT line can give. */
typedef enum {
    TESSERA_CX_NO_FORFEIT = 0,
    TESSERA_CX_TLE = 1,
    TESSERA_CX_INVALID_READY_MESSAGE = 2,
    TESSERA_CX_PUT_PARSE_FAILED = 3,
    TESSERA_CX_CELL_PARSE_FAILED = 4,
    TESSERA_CX_TILE_PARSE_FAILED = 5,
    TESSERA_CX_NOT_EMPTY = 6,
    TESSERA_CX_NO_TILE = 7,
} TesseraCxForfeit;

typedef struct {
    TesseraCxMove move;
    int8_t drawn; /* TESSERA_CX_NONE from an empty bag */
    int32_t ms;
} TesseraCxTurn;

/* A line of a bot's standard error. */
typedef struct {
    const char *text;
    TesseraCxSeat seat;
    int after; /* how many of the game's lines precede it: INIT, the moves, the closing lines */
} TesseraCxNote;

/* To write a log, start from `{0}` and point the strings and notes at memory of your own. */
typedef struct {
    const char *commands[2]; /* by seat; both NULL in a log with no header */
    bool dealt;              /* false if the game ended before INIT */
    uint8_t hands[2][TESSERA_CX_HAND_SIZE];
    int turn_count;
    TesseraCxTurn turns[TESSERA_CX_CELLS];
    TesseraCxForfeit forfeit;
    TesseraCxSeat forfeiter;
    const TesseraCxNote *notes; /* in the log's order */
    size_t note_count;
    void *storage; /* holds a parsed record's strings and notes */
    uint64_t reserved[4];
} TesseraCxRecord;

/* Reads a log and replays it. A move, draw, score or result that cannot be right is an error at
 * its line and column. After a failure there is nothing to free. */
TESSERA_API TesseraStatus tessera_cx_record_parse(const char *text, size_t length,
                                                  TesseraCxRecord *record, TesseraError *error);
/* Releases the commands and notes of a parsed record. The game in it stays usable. */
TESSERA_API void tessera_cx_record_free(TesseraCxRecord *record);

/* The position after `ply` moves, from 0 to `turn_count`; any other fails in the field "ply". */
TESSERA_API TesseraStatus tessera_cx_record_position(const TesseraCxRecord *record, int ply,
                                                     TesseraCxPosition *position,
                                                     TesseraError *error);
/* A forfeit is a win for the other seat. */
TESSERA_API TesseraCxResult tessera_cx_record_result(const TesseraCxRecord *record);

/* Writes the log as snprintf would: at most `size` bytes with the NUL, returning the whole length.
 * A record whose moves break the rules gives 0. Control characters in notes become '?'. */
TESSERA_API size_t tessera_cx_record_format(const TesseraCxRecord *record, char *text, size_t size);

/* The log's words, such as "NOT EMPTY"; "" for no forfeit. */
TESSERA_API const char *tessera_cx_forfeit_name(TesseraCxForfeit forfeit);

#endif
