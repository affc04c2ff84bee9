#include "mahjong/notation_scan.h"

#include "base/text.h"
#include "mahjong/types.h"

enum { END_OF_TEXT = 0x110000, MALFORMED };

typedef struct {
    uint32_t code; /* letters in upper case, and full-width forms as plain ASCII */
    const char *start, *next;
} Character;

/* The arguments of a "%.*s" that shows a character as it was typed. */
#define SHOW(character) (int)((character).next - (character).start), (character).start

static Character character_at(const Notation *notation, const char *position) {
    if (position == notation->end) return (Character){END_OF_TEXT, position, position};
    uint32_t code = 0;
    size_t size = tsr_decode_utf8(position, (size_t)(notation->end - position), &code);
    if (size == 0) return (Character){MALFORMED, position, position + 1};
    if (code >= U'！' && code <= U'～') code -= U'！' - '!';
    if (code < 0x80) code = (uint32_t)ascii_upper((char)code);
    return (Character){code, position, position + size};
}

static Character after(const Notation *notation, Character character) {
    return character_at(notation, character.next);
}

static bool is_digit(Character character) {
    return character.code >= '0' && character.code <= '9';
}

static bool is_separator(Character character) {
    /* The last two ask for a Unicode tile to be drawn as text or as an emoji. */
    static const uint32_t separators[] = U" \t\r\n,、\u00A0\u3000\uFE0E\uFE0F";
    for (size_t i = 0; separators[i]; i++)
        if (character.code == separators[i]) return true;
    return false;
}

static int suit_of(Character letter) {
    for (int suit = 0; suit <= HONOUR_SUIT; suit++)
        if (letter.code == (uint32_t) "MPSZ"[suit]) return suit;
    return TESSERA_MJ_NONE;
}

/* The type of a tile that is written as one character. */
static int type_of(Character character) {
    static const uint32_t honours[HONOUR_RANKS][6] = {
        U"E🀀東东", U"S🀁南", U"W🀂西", U"N🀃北", U"BP🀆白", U"F🀅發発发", U"ZC🀄中",
    };
    static const uint32_t ones[TESSERA_MJ_SUITS] = {U'🀇', U'🀙', U'🀐'};
    for (int rank = 0; rank < HONOUR_RANKS; rank++)
        for (const uint32_t *name = honours[rank]; *name; name++)
            if (character.code == *name) return TESSERA_MJ_EAST + rank;
    for (int suit = 0; suit < TESSERA_MJ_SUITS; suit++)
        if (character.code - ones[suit] < SUIT_RANKS)
            return suit * SUIT_RANKS + (int)(character.code - ones[suit]);
    return TESSERA_MJ_NONE;
}

static bool starts_red_five(const Notation *notation, Character character) {
    return character.code == 'R' && after(notation, character).code == '5';
}

/* The first character past some digits, among which `r5` may stand. */
static Character skip_digits(const Notation *notation, Character character) {
    while (is_digit(character) || starts_red_five(notation, character))
        character = after(notation, character);
    return character;
}

/* Whether an `r` can belong to a five after it. In `r5pr` it cannot, as that five has an `r` of
 * its own, unless the second `r` can in turn belong to a later five. */
static bool can_redden_next(const Notation *notation, Character mark) {
    while (starts_red_five(notation, mark)) {
        Character letter = skip_digits(notation, mark);
        if (suit_of(letter) == TESSERA_MJ_NONE || suit_of(letter) == HONOUR_SUIT) return false;
        bool lone_five = after(notation, mark).next == letter.start;
        mark = after(notation, letter);
        if (!lone_five || mark.code != 'R') return true;
    }
    return false;
}

/* Takes the `r` of `5mr`, if there is one at the cursor. */
static TesseraStatus read_red_suffix(Notation *notation, Token *five, TesseraError *error) {
    Character mark = character_at(notation, notation->cursor);
    if (mark.code != 'R') return TESSERA_OK;
    int next_suit = suit_of(skip_digits(notation, mark));
    if (can_redden_next(notation, mark) && next_suit != type_suit(five->type)) {
        const char *first = tessera_mj_type_name(five->type);
        const char *second = tessera_mj_type_name(suit_five(next_suit));
        return FAIL_NOTATION(error, notation, mark.start,
                             "'%sr%s' reads two ways, as '%sr %s' or as '%s r%s': add a space",
                             first, second, first, second, first, second);
    }
    five->red = true;
    notation->cursor = mark.next;
    return TESSERA_OK;
}

static TesseraStatus find_suit_letter(Notation *notation, Character first, TesseraError *error) {
    Character letter = skip_digits(notation, first);
    if (suit_of(letter) != TESSERA_MJ_NONE) {
        notation->suit_letter = letter.start;
        return TESSERA_OK;
    }
    if (letter.code >= 'A' && letter.code <= 'Z')
        return FAIL_NOTATION(error, notation, letter.start,
                             "'%.*s' is not a suit: digits are followed by m, p, s or z",
                             SHOW(letter));
    Word digits = {first.start, (size_t)(letter.start - first.start)};
    return FAIL_NOTATION(error, notation, first.start,
                         "'%.*s' has no suit: put m, p, s or z straight after the digits",
                         QUOTE(digits));
}

/* Reads one digit of `123m`, and after the last one the suit letter too. */
static TesseraStatus read_digit(Notation *notation, Token *token, TesseraError *error) {
    Character first = character_at(notation, notation->cursor);
    if (!notation->suit_letter) TRY(find_suit_letter(notation, first, error));
    Character letter = character_at(notation, notation->suit_letter);
    Character digit = is_digit(first) ? first : after(notation, first);
    int suit = suit_of(letter);
    int rank = digit.code == '0' ? FIVE_RANK : (int)(digit.code - '1');
    *token = (Token){.kind = TOKEN_TILE,
                     .start = first.start,
                     .type = suit * SUIT_RANKS + rank,
                     .red = first.code == 'R' || first.code == '0'};
    if (suit == HONOUR_SUIT && (token->red || rank >= HONOUR_RANKS))
        return FAIL_NOTATION(error, notation, first.start,
                             "there is no tile '%s%cz': the honours are 1z to 7z",
                             first.code == 'R' ? "r" : "", (char)digit.code);
    notation->cursor = digit.next;
    if (digit.next != letter.start) return TESSERA_OK;
    notation->cursor = letter.next;
    notation->suit_letter = NULL;
    if (token->red || !type_is_five(token->type)) return TESSERA_OK;
    return read_red_suffix(notation, token, error);
}

static TesseraStatus fail_unknown(const Notation *notation, Character character,
                                  TesseraError *error) {
    const char *start = character.start;
    if (character.code == MALFORMED)
        return FAIL_NOTATION(error, notation, start, "this is not UTF-8 text");
    if (character.code == 'R')
        return FAIL_NOTATION(error, notation, start,
                             "'%.*s' marks a five as red, as in r5m or 5mr, and fits no five here",
                             SHOW(character));
    if (character.code == 'M')
        return FAIL_NOTATION(error, notation, start,
                             "'%.*s' has no digits: they go straight before the suit, as in 123m",
                             SHOW(character));
    if (character.code > ' ' && character.code <= '~')
        return FAIL_NOTATION(error, notation, start, "unknown tile '%.*s'", SHOW(character));
    return FAIL_NOTATION(error, notation, start, "unknown tile '%.*s' (U+%04X)", SHOW(character),
                         (unsigned)character.code);
}

TesseraStatus tsr_notation_next(Notation *notation, Token *token, TesseraError *error) {
    Character character = character_at(notation, notation->cursor);
    while (is_separator(character))
        character = after(notation, character);
    notation->cursor = character.start;
    if (is_digit(character) || starts_red_five(notation, character))
        return read_digit(notation, token, error);

    uint32_t code = character.code;
    notation->cursor = character.next;
    *token = (Token){.kind = code == END_OF_TEXT          ? TOKEN_END
                             : code == '[' || code == '(' ? TOKEN_OPEN
                             : code == ']' || code == ')' ? TOKEN_CLOSE
                                                          : TOKEN_TILE,
                     .start = character.start,
                     .type = type_of(character),
                     .square = code == '[' || code == ']'};
    if (token->kind == TOKEN_TILE && token->type == TESSERA_MJ_NONE)
        return fail_unknown(notation, character, error);
    return TESSERA_OK;
}

TesseraStatus tsr_notation_open(Notation *notation, const char *text, size_t length,
                                TesseraError *error) {
    size_t mark_length = 0;
    if (length == 0) text = "";
    TRY(tsr_check_encoding(text, length, &mark_length, error));
    if (length > TESSERA_MJ_LONGEST_TEXT)
        return FAIL(error, TESSERA_TOO_LARGE, "tiles take at most %d bytes of text",
                    TESSERA_MJ_LONGEST_TEXT);
    *notation = (Notation){text + mark_length, text + mark_length, text + length, NULL};
    return TESSERA_OK;
}

void tsr_notation_locate(const Notation *notation, const char *position, TesseraError *error) {
    if (!error) return;
    const char *line_start = notation->start;
    error->line = 1;
    for (const char *byte = line_start; byte < position; byte++) {
        if (*byte != '\n') continue;
        error->line++;
        line_start = byte + 1;
    }
    error->column = tsr_column_of(line_start, position);
}
