#ifndef TSR_BASE_UTF8_H
#define TSR_BASE_UTF8_H

#include "base/common.h"

/* In characters, from 1. */
uint64_t tsr_column_of(const char *line_start, const char *position);

/* The length of the UTF-8 character that starts `text`, or 0 if it is malformed or cut short. */
size_t tsr_decode_utf8(const char *text, size_t length, uint32_t *code_point);
/* Replaces each byte of a control character or of malformed UTF-8 with '?'. */
void tsr_make_printable(char *text);

#endif
