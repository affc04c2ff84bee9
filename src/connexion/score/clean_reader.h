/* The reader of clean boards: single spaces, and LF or CRLF. Compiled once for each path.
 *
 * A clean board's lines are all of one length, so they are transposed until each lane holds a line,
 * and each of a line's characters is checked and decoded for many lines at once.
 */
#ifndef TSR_CONNEXION_SCORE_CLEAN_READER_H
#define TSR_CONNEXION_SCORE_CLEAN_READER_H

#include "base/lanes.h"
#include "connexion/score/format.h"

/* The characters of a line such as "c5- R4". */
enum { COLUMN, ROW, SIGN, SPACE, COLOUR, SYMBOL, LINE_BREAK };

enum {
    LINES_A_PASS = 2 * BYTE_LANES, /* a block of 16 bytes holds two lines */
    NO_CELL = 0x7F,
};
_Static_assert(8 * TESSERA_CX_CELLS + BLOCK_SIZE < STREAM_MARGIN, "lines are read past the text");

ALWAYS_INLINE Bytes is_below(UnsignedBytes values, uint8_t limit) {
    return values <= (uint8_t)(limit - 1);
}

/* Clears `sound` in the lanes that name no cell. */
ALWAYS_INLINE Bytes decode_cells(const Bytes *line, Bytes *sound) {
    UnsignedBytes column = (UnsignedBytes)(line[COLUMN] | ('a' - 'A')) - 'a';
    UnsignedBytes row = (UnsignedBytes)line[ROW] - '1';
    Bytes plus = line[SIGN] == '+';
    *sound &= is_below(column, 6) & is_below(row, 6) & (plus | (line[SIGN] == '-'));

    /* Columns a-c and d-f have one shape: 36 places, without a1-, a4-, c3+ and c6+. */
    UnsignedBytes right = (UnsignedBytes)((Bytes)column > 2);
    column -= right & 3;
    /* Only an unsound line carries, into a later one, and by then the board is over or refused. */
    UnsignedShorts twelves = (UnsignedShorts)column * 12;
    Bytes place = (Bytes)((UnsignedBytes)twelves + row + row - (UnsignedBytes)plus);
    *sound &= ~((place == 0) | (place == 6) | (place == 29) | (place == 35));
    UnsignedBytes skipped = 1 - (UnsignedBytes)(place > 6) - (UnsignedBytes)(place > 29);
    return (Bytes)((UnsignedBytes)place - skipped + (right & 32));
}

/* A tile is a bit for its symbol and a bit for its colour, in the order of a board's planes. */
ALWAYS_INLINE Bytes decode_tiles(const Bytes *line, Bytes *sound) {
    Bytes letter = line[COLOUR] | ('a' - 'A'), symbols = {0}, colours = {0};
    UNROLLED
    for (int face = 0; face < 4; face++) {
        symbols |= (line[SYMBOL] == (int8_t) "1234"[face]) & (int8_t)(0x01 << face);
        colours |= (letter == (int8_t) "rgby"[face]) & (int8_t)(0x10 << face);
    }
    *sound &= ~((symbols == 0) | (colours == 0));
    return symbols | colours;
}

ALWAYS_INLINE Bytes is_well_spaced(const Bytes *line, bool crlf) {
    Bytes ends = line[LINE_BREAK + crlf] == '\n';
    if (crlf) ends &= line[LINE_BREAK] == '\r';
    return ends & (line[SPACE] == ' ');
}

/* Puts up to LINES_A_PASS lines' tiles on the grid. An unsound line, and any beyond `count`, puts
 * its tile on NO_CELL. */
ALWAYS_INLINE void place_tiles(const char *text, int count, bool crlf, uint8_t *grid) {
    static const int8_t even_numbers[] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                                          22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42,
                                          44, 46, 48, 50, 52, 54, 56, 58, 60, 62};
    int line_size = LINE_BREAK + 1 + crlf;
    Bytes characters[BLOCK_SIZE];
    transpose_records(text, 2 * (size_t)line_size, characters);
    Bytes pairs[4]; /* each line's cell and then its tile, in no particular order */
    UNROLLED
    for (int parity = 0; parity < 2; parity++) {
        const Bytes *line = &characters[parity * line_size];
        Bytes sound =
            (load_bytes(even_numbers) < (int8_t)(count - parity)) & is_well_spaced(line, crlf);
        Bytes tiles = decode_tiles(line, &sound), cells = decode_cells(line, &sound);
        interleave((cells | ~sound) & NO_CELL, tiles, &pairs[2 * parity], &pairs[2 * parity + 1]);
    }
    keep_in_memory(pairs);
    UNROLLED
    for (int i = 0; i < LINES_A_PASS; i++) {
        uint16_t pair;
        memcpy(&pair, (const char *)pairs + i * sizeof pair, sizeof pair);
        grid[pair & 0xFF] = (uint8_t)(pair >> 8);
    }
}

/* Returns how many cells are filled. */
ALWAYS_INLINE int store_board(const uint8_t *grid, TesseraCxBoard *board) {
    TesseraCxCells filled = 0;
    UNROLLED
    for (int plane = 0; plane < 8; plane++) {
        TesseraCxCells cells = 0;
        UNROLLED
        for (int first = 0; first < TESSERA_CX_CELLS; first += BYTE_LANES)
            cells |= (TesseraCxCells)gather_bit(load_bytes(grid + first), plane) << first;
        board->planes[plane / 4][plane % 4] = cells;
        if (plane < 4) filled |= cells;
    }
    return count_bits(filled);
}

/* Returns where the next board starts, or NULL. */
ALWAYS_INLINE const char *read_board(const char *text, bool crlf, TesseraCxBoard *board) {
    unsigned first = (unsigned)(text[0] - '0'), second = (unsigned)(text[1] - '0');
    bool two_digits = second <= 9;
    unsigned count = two_digits ? 10 * first + second : first;
    text += 1 + two_digits;
    if (first > 9 || count > TESSERA_CX_CELLS || (crlf && *text++ != '\r') || *text++ != '\n')
        return NULL;

    int line_size = LINE_BREAK + 1 + crlf;
    uint8_t grid[NO_CELL + 1];
    memset(grid, 0, TESSERA_CX_CELLS);
    for (int line = 0; line < TESSERA_CX_CELLS; line += LINES_A_PASS)
        place_tiles(text + line * line_size, (int)count - line, crlf, grid);
    /* A line that is unsound or repeats a cell leaves the board short of its count. So does one cut
     * short, by the zeros that follow the stream's text. */
    return store_board(grid, board) == (int)count ? text + count * line_size : NULL;
}

ALWAYS_INLINE size_t read_boards(Stream *stream, bool crlf, TesseraCxBoard *boards, size_t most) {
    for (size_t count = 0; count < most; count++) {
        const char *next = read_board(stream->cursor, crlf, &boards[count]);
        if (!next) return count;
        /* The count's line is shorter than a tile's, and rounds away. */
        uint64_t tiles = (uint64_t)(next - stream->cursor) / (LINE_BREAK + 1 + crlf);
        stream_take_lines(stream, next, 1 + tiles);
    }
    return most;
}

static size_t read_clean(Stream *stream, TesseraCxBoard *boards, size_t most) {
    bool crlf = stream->cursor[1] == '\r' || stream->cursor[2] == '\r';
    return crlf ? read_boards(stream, true, boards, most)
                : read_boards(stream, false, boards, most);
}

#endif
