/* Builds collections of tiles and hands from the tokens of the notation. */
#include <tessera/mahjong/hand.h>

#include "mahjong/notation_scan.h"
#include "mahjong/types.h"

typedef struct {
    Notation notation;
    Token token;
    TesseraMjTiles elsewhere;
    TesseraMjTiles read; /* every tile of the text so far */
} Reader;

static void add_tile(TesseraMjTiles *tiles, Token tile) {
    tiles->counts[tile.type]++;
    if (tile.red) tiles->reds[type_suit(tile.type)]++;
}

/* Adds to `tiles` up to the next bracket or the end, which is left in `reader->token`. */
static TesseraStatus read_tiles(Reader *reader, TesseraMjTiles *tiles, TesseraError *error) {
    for (;;) {
        TRY(tsr_notation_next(&reader->notation, &reader->token, error));
        Token tile = reader->token;
        if (tile.kind != TOKEN_TILE) return TESSERA_OK;
        int elsewhere = reader->elsewhere.counts[tile.type];
        if (reader->read.counts[tile.type] + elsewhere >= TESSERA_MJ_COPIES)
            return FAIL_NOTATION(error, &reader->notation, tile.start,
                                 "a fifth %s%s: there are only four of each tile",
                                 tessera_mj_type_name(tile.type),
                                 elsewhere ? ", counting the other tiles given" : "");
        add_tile(&reader->read, tile);
        add_tile(tiles, tile);
    }
}

TesseraStatus tessera_mj_tiles_parse(const char *text, size_t length,
                                     const TesseraMjTiles *elsewhere, TesseraMjTiles *tiles,
                                     TesseraError *error) {
    Reader reader = {0};
    TesseraMjTiles parsed = {0};
    if (elsewhere) reader.elsewhere = *elsewhere;
    TRY(tsr_notation_open(&reader.notation, text, length, error));
    TRY(read_tiles(&reader, &parsed, error));
    if (reader.token.kind != TOKEN_END)
        return FAIL_NOTATION(error, &reader.notation, reader.token.start,
                             "only a hand has melds: leave out the brackets");
    *tiles = parsed;
    return TESSERA_OK;
}

static bool find_group(const TesseraMjTiles *tiles, TesseraMjGroup *group) {
    int count = tessera_mj_tiles_count(tiles);
    if (count != 3 && count != 4) return false;
    TesseraMjTypes types = tessera_mj_tiles_types(tiles);
    group->type = lowest_bit(types);
    group->reds = tiles->reds[0] + tiles->reds[1] + tiles->reds[2];
    if (count_bits(types) == 1) {
        group->kind = count == 3 ? TESSERA_MJ_TRIPLET : TESSERA_MJ_QUAD;
        return true;
    }
    group->kind = TESSERA_MJ_RUN;
    return count == 3 && type_starts_run(group->type) && types >> group->type == 7;
}

/* Reads from the bracket in `reader->token` to its partner. */
static TesseraStatus read_meld(Reader *reader, TesseraMjGroup *meld, TesseraError *error) {
    const Notation *notation = &reader->notation;
    Token open = reader->token;
    const char *brackets = open.square ? "[]" : "()";
    TesseraMjTiles tiles = {0};
    TRY(read_tiles(reader, &tiles, error));
    if (reader->token.kind != TOKEN_CLOSE || reader->token.square != open.square)
        return FAIL_NOTATION(error, notation, open.start, "this '%c' has no '%c' to close it",
                             brackets[0], brackets[1]);
    char text[TESSERA_MJ_TEXT_SIZE];
    tessera_mj_tiles_format(&tiles, text);
    if (!find_group(&tiles, meld))
        return FAIL_NOTATION(error, notation, open.start,
                             "%c%s%c is not a meld: a meld is a run, a triplet or a quad",
                             brackets[0], text, brackets[1]);
    meld->called = open.square;
    if (!meld->called && meld->kind != TESSERA_MJ_QUAD)
        return FAIL_NOTATION(error, notation, open.start,
                             "(%s) is not a concealed quad: write [%s] if it was called", text,
                             text);
    return TESSERA_OK;
}

TesseraStatus tessera_mj_hand_parse(const char *text, size_t length, TesseraMjHand *hand,
                                    TesseraError *error) {
    Reader reader = {0};
    TesseraMjHand parsed = {0};
    const Notation *notation = &reader.notation;
    TRY(tsr_notation_open(&reader.notation, text, length, error));
    for (;;) {
        TRY(read_tiles(&reader, &parsed.concealed, error));
        if (reader.token.kind == TOKEN_END) break;
        if (reader.token.kind == TOKEN_CLOSE)
            return FAIL_NOTATION(error, notation, reader.token.start, "this '%c' closes no meld",
                                 reader.token.square ? ']' : ')');
        if (parsed.meld_count == TESSERA_MJ_MOST_MELDS)
            return FAIL_NOTATION(error, notation, reader.token.start,
                                 "a hand has at most four melds");
        TRY(read_meld(&reader, &parsed.melds[parsed.meld_count++], error));
    }
    TesseraStatus status = tessera_mj_hand_check(&parsed, error);
    if (status == TESSERA_OK)
        *hand = parsed;
    else
        tsr_notation_locate(notation, notation->start, error);
    return status;
}
