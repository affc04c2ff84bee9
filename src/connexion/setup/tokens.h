/* The words of typed cells and tiles, with punctuation and comments left out. */
#ifndef TSR_CONNEXION_SETUP_TOKENS_H
#define TSR_CONNEXION_SETUP_TOKENS_H

#include "connexion/words.h"

static inline bool is_separator(char character) {
    return character && strchr(" \t\r,:;", character);
}

/* Like tsr_next_word. A cell ends at its sign, so "c5-R4" is two tokens. */
static inline bool next_token(Scanner *scanner, Word *token) {
    const char *cursor = scanner->cursor, *end = scanner->line_end;
    while (cursor < end && is_separator(*cursor))
        cursor++;
    const char *start = cursor;
    for (bool closed = false; !closed && cursor < end; cursor++) {
        if (is_separator(*cursor) || *cursor == '#') break;
        closed = cursor - start == 2 && (*cursor == '+' || *cursor == '-');
    }
    scanner->cursor = cursor;
    *token = (Word){start, (size_t)(cursor - start)};
    return token->length > 0;
}

static inline TesseraStatus tile_of_token(const Scanner *scanner, Word token, int *tile,
                                          TesseraError *error) {
    *tile = tessera_cx_tile_parse(token.start, token.length);
    if (*tile != TESSERA_CX_NONE) return TESSERA_OK;
    return unexpected_word(scanner, token, "a tile such as R4", error);
}

/* Reads the tile that follows `cell_token` on its line. */
static inline TesseraStatus scan_placement(Scanner *scanner, Word cell_token, Word *tile_token,
                                           TesseraCxMove *move, TesseraError *error) {
    int tile, cell = tessera_cx_cell_parse(cell_token.start, cell_token.length);
    if (cell == TESSERA_CX_NONE)
        return unexpected_word(scanner, cell_token, "a cell of the board, such as c5-", error);
    next_token(scanner, tile_token);
    TRY(tile_of_token(scanner, *tile_token, &tile, error));
    *move = (TesseraCxMove){(int8_t)cell, (int8_t)tile};
    return TESSERA_OK;
}

#endif
