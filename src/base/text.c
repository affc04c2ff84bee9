#include "base/text.h"

#include <string.h>

static bool starts_with(const char *text, size_t length, const char *prefix) {
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r';
}

static bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

TesseraStatus tsr_check_encoding(const char *text, size_t length, size_t *mark_length,
                                 TesseraError *error) {
    *mark_length = starts_with(text, length, "\xEF\xBB\xBF") ? 3 : 0;
    bool wide_character = length >= 2 && (text[0] == '\0') != (text[1] == '\0');
    if (wide_character || starts_with(text, length, "\xFF\xFE") ||
        starts_with(text, length, "\xFE\xFF"))
        return FAIL_AT(error, 1, 1, "this is UTF-16 text; save it as UTF-8");
    return TESSERA_OK;
}

TesseraStatus tsr_scanner_open(Scanner *scanner, const char *text, size_t length,
                               TesseraError *error) {
    size_t mark_length;
    TesseraStatus status = tsr_check_encoding(text, length, &mark_length, error);
    const char *start = text + mark_length;
    *scanner = (Scanner){
        start, start, start, start, text + length, 0, memchr(text, '\n', length) ? '\n' : '\r'};
    return status;
}

static void skip_blanks(Scanner *scanner) {
    while (scanner->cursor < scanner->line_end && is_blank(*scanner->cursor))
        scanner->cursor++;
}

bool tsr_next_line(Scanner *scanner) {
    while (scanner->next_line < scanner->end) {
        const char *start = scanner->next_line;
        const char *newline = memchr(start, scanner->line_ending, (size_t)(scanner->end - start));
        scanner->line_start = scanner->cursor = start;
        scanner->line_end = newline ? newline : scanner->end;
        scanner->next_line = newline ? newline + 1 : scanner->end;
        scanner->line++;
        while (scanner->line_end > start && is_blank(scanner->line_end[-1]))
            scanner->line_end--;
        if (scanner->line_end > start) return true;
    }
    return false;
}

bool tsr_next_word(Scanner *scanner, Word *word) {
    skip_blanks(scanner);
    const char *start = scanner->cursor;
    while (scanner->cursor < scanner->line_end && !is_blank(*scanner->cursor))
        scanner->cursor++;
    *word = (Word){start, (size_t)(scanner->cursor - start)};
    return word->length > 0;
}

Word tsr_rest_of_line(Scanner *scanner) {
    skip_blanks(scanner);
    Word rest = {scanner->cursor, (size_t)(scanner->line_end - scanner->cursor)};
    scanner->cursor = scanner->line_end;
    return rest;
}

bool tsr_word_is(Word word, const char *expected) {
    if (word.length != strlen(expected)) return false;
    for (size_t i = 0; i < word.length; i++)
        if (ascii_upper(word.start[i]) != ascii_upper(expected[i])) return false;
    return true;
}

bool tsr_word_number(Word word, uint64_t limit, uint64_t *number) {
    uint64_t value = 0;
    for (size_t i = 0; i < word.length; i++) {
        unsigned digit = (unsigned)(word.start[i] - '0');
        if (digit > 9 || digit > limit || value > (limit - digit) / 10) return false;
        value = value * 10 + digit;
    }
    *number = value;
    return word.length > 0;
}

uint64_t tsr_column_of(const char *line_start, const char *position) {
    uint64_t column = 1;
    for (const char *byte = line_start; byte < position; byte++)
        column += !is_continuation(*byte);
    return column;
}

size_t tsr_decode_utf8(const char *text, size_t length, uint32_t *code_point) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) return 0;
    unsigned char lead = (unsigned char)text[0];
    size_t size = lead < 0x80 ? 1 : lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (size == 0 || size > length || lead > 0xF4) return 0;
    uint32_t value = size == 1 ? lead : lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(text[i])) return 0;
        value = value << 6 | (text[i] & 0x3F);
    }
    if (value < smallest[size] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code_point = value;
    return size;
}

void tsr_make_printable(char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t code_point = 0;
        size_t size = tsr_decode_utf8(text, (size_t)(end - text), &code_point);
        if (size == 0 || code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0))
            *text++ = '?';
        else
            text += size;
    }
}
