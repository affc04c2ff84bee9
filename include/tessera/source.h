/* Where a reader's text comes from, and how it is read.
 *
 *     TesseraSource in_memory = {.text = text, .length = length};
 *
 *     static ptrdiff_t read_file(void *file, char *buffer, size_t capacity) {
 *         size_t got = fread(buffer, 1, capacity, file);
 *         return ferror(file) ? -1 : (ptrdiff_t)got;
 *     }
 *     TesseraSource streamed = {.read = read_file, .context = stdin};
 *
 * A reader keeps its source's pointers until it is freed. It uses a fixed amount of memory,
 * however long the text or any line of it is.
 */
#ifndef TESSERA_SOURCE_H
#define TESSERA_SOURCE_H

#include <tessera/base.h>

enum { TESSERA_MOST_CASES = 1000000000 };

typedef struct {
    /* Stores up to `capacity` bytes and returns how many: 0 at the end of the text, or -1 with
     * errno set. When it is NULL, the text is the `length` bytes at `text`. */
    ptrdiff_t (*read)(void *context, char *buffer, size_t capacity);
    void *context;
    const char *text;
    size_t length;
} TesseraSource;

typedef struct {
    /* Accept only the contest statement's exact format and limits. Without it, a byte-order mark,
     * CRLF, tabs, extra spaces, blank lines, letter case and the last newline do not matter. */
    bool strict;
    TesseraPath path;
    /* A file that declares more cases is TESSERA_TOO_LARGE. 0 means TESSERA_MOST_CASES. */
    uint64_t most_cases;
    uint64_t reserved[4];
} TesseraReadOptions;

#endif
