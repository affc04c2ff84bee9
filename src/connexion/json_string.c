#include "connexion/json_string.h"

#include <string.h>

/* Reads `\uXXXX` and moves past it. */
static bool take_code_unit(const char **cursor, const char *end, uint32_t *unit) {
    static const char digits[16] = "0123456789ABCDEF";
    if (end - *cursor < 6 || memcmp(*cursor, "\\u", 2) != 0) return false;
    *unit = 0;
    for (int i = 2; i < 6; i++) {
        const char *digit = memchr(digits, ascii_upper((*cursor)[i]), sizeof digits);
        if (!digit) return false;
        *unit = *unit << 4 | (uint32_t)(digit - digits);
    }
    *cursor += 6;
    return true;
}

static bool take_code_point(const char **cursor, const char *end, uint32_t *code) {
    if (!take_code_unit(cursor, end, code) || *code == 0) return false;
    if (*code < 0xD800 || *code > 0xDFFF) return true;
    uint32_t low;
    if (*code > 0xDBFF || !take_code_unit(cursor, end, &low) || low >> 10 != 0xDC00 >> 10)
        return false;
    *code = 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF));
    return true;
}

static char *put_utf8(char *text, uint32_t code) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int followers = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *text++ = (char)(leads[followers] | code >> 6 * followers);
    while (followers-- > 0)
        *text++ = (char)(0x80 | (code >> 6 * followers & 0x3F));
    return text;
}

bool tsr_decode_json_string(Word quoted, char *text) {
    static const char letters[8] = "\"\\/bfnrt", meanings[8] = "\"\\/\b\f\n\r\t";
    if (quoted.length < 2) return false;
    const char *end = quoted.start + quoted.length - 1;
    if (*quoted.start != '"' || *end != '"') return false;
    for (const char *cursor = quoted.start + 1; cursor < end;) {
        const char *letter = cursor + 1 < end ? memchr(letters, cursor[1], sizeof letters) : NULL;
        uint32_t code;
        if (*cursor == '"' || *cursor == '\0') return false;
        if (*cursor != '\\') {
            *text++ = *cursor++;
        } else if (letter) {
            *text++ = meanings[letter - letters];
            cursor += 2;
        } else if (take_code_point(&cursor, end, &code)) {
            text = put_utf8(text, code);
        } else {
            return false;
        }
    }
    *text = '\0';
    return true;
}
