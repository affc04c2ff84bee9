#include "base/text.h"

#include <string.h>

static bool starts_with(const char *text, size_t length, const char *prefix) {
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r';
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
