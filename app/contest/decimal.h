/* Writing whole numbers much faster than printf, which would take longer than the solvers. */
#ifndef APP_CONTEST_DECIMAL_H
#define APP_CONTEST_DECIMAL_H

#include <string.h>

#include "base/common.h"

/* A number's digits, and the bytes after them that may be overwritten. */
enum { DECIMAL_ROOM = 16 };

#define ASCII_ZEROS 0x3030303030303030U

/* The digits of a number below 10^8, one a byte, with the first in the lowest. Each step splits
 * every field in two, dividing by a multiplication and a shift. */
static inline uint64_t eight_digits(uint64_t number) {
    uint64_t high = number / 10000, fields = high | (number - high * 10000) << 32;
    high = fields * 10486 >> 20 & 0x0000007F0000007FU;
    fields = high | (fields - high * 100) << 16;
    high = fields * 103 >> 10 & 0x000F000F000F000FU;
    return high | (fields - high * 10) << 8;
}

/* Writes all but the first `skipped` of eight digits. */
static inline char *write_digits(char *text, uint64_t digits, int skipped) {
    digits = (digits | ASCII_ZEROS) >> (8 * skipped & 63);
    memcpy(text, &digits, sizeof digits);
    return text + 8 - skipped;
}

/* Leaves the last digit, so that zero is written. */
static inline int leading_zero_digits(uint64_t digits) {
    return lowest_bit(digits | (uint64_t)1 << 56) / 8;
}

/* Writes two numbers below 10^4 with a space between, and returns their end. */
static inline char *write_decimal_pair(char *text, uint64_t first, uint64_t second) {
    uint64_t digits = eight_digits(first * 10000 + second);
    text = write_digits(text, digits << 32, leading_zero_digits(digits << 32));
    *text++ = ' ';
    return write_digits(text, digits, leading_zero_digits(digits >> 32 << 32));
}

/* Writes a number below 10^16, and returns its end. It does not branch on the length, which a
 * processor could not predict. */
static inline char *write_decimal(char *text, uint64_t number) {
    uint64_t high = eight_digits(number / 100000000), low = eight_digits(number % 100000000);
    int is_short = high == 0;
    text = write_digits(text, high, leading_zero_digits(high) + is_short);
    return write_digits(text, low, leading_zero_digits(low) & -is_short);
}

#endif
