/* Cuts mahjong notation into tiles and brackets. */
#ifndef TSR_MAHJONG_NOTATION_SCAN_H
#define TSR_MAHJONG_NOTATION_SCAN_H

#include "base/error.h"

typedef enum { TOKEN_END, TOKEN_TILE, TOKEN_OPEN, TOKEN_CLOSE } TokenKind;

typedef struct {
    TokenKind kind;
    const char *start;
    int type;    /* of a tile */
    bool red;    /* of a tile */
    bool square; /* of a bracket */
} Token;

typedef struct {
    const char *start, *cursor, *end;
    const char *suit_letter; /* the letter that ends the digits being read, or NULL outside them */
} Notation;

TesseraStatus tsr_notation_open(Notation *notation, const char *text, size_t length,
                                TesseraError *error);
TesseraStatus tsr_notation_next(Notation *notation, Token *token, TesseraError *error);

/* Gives a failure the line and column of `position`. */
void tsr_notation_locate(const Notation *notation, const char *position, TesseraError *error);

#define FAIL_NOTATION(error, notation, position, ...)                                              \
    (tsr_describe(error, TESSERA_BAD_INPUT, 0, 0, __VA_ARGS__),                                    \
     tsr_notation_locate(notation, position, error), TESSERA_BAD_INPUT)

#endif
