#include "support/case_reading.h"

#include <stdlib.h>
#include <string.h>

#include "mahjong/dora/format.h"
#include "support/check.h"

typedef struct {
    const char *text;
    size_t length, next_chunk, later_chunks;
} Chunks;

static ptrdiff_t read_chunk(void *context, char *buffer, size_t capacity) {
    Chunks *chunks = context;
    size_t size = chunks->length < capacity ? chunks->length : capacity;
    if (chunks->next_chunk && chunks->next_chunk < size) size = chunks->next_chunk;
    memcpy(buffer, chunks->text, size);
    *chunks = (Chunks){chunks->text + size, chunks->length - size, chunks->later_chunks,
                       chunks->later_chunks};
    return (ptrdiff_t)size;
}

void read_cases(const CaseFormat *format, const char *text, size_t length, Manner manner,
                Reading *reading) {
    Chunks chunks = {text, length, manner.first_chunk, manner.later_chunks};
    TesseraSource source = {.text = text, .length = length};
    if (manner.first_chunk) source = (TesseraSource){.read = read_chunk, .context = &chunks};
    TesseraReadOptions options = {.strict = manner.reader == STRICTLY,
                                  .path = manner.reader == BY_FASTEST ? TESSERA_PATH_FASTEST
                                                                      : TESSERA_PATH_PORTABLE};
    CaseFile *file;
    assert_ok(tsr_case_file_open(format, &source, &options, &file, NULL));
    if (manner.reader == BY_GENERAL) file->read_clean = NULL;

    reading->count = 0;
    reading->error = (TesseraError){0};
    for (size_t count = 1; count > 0; reading->count += count) {
        size_t room = MOST_READ_CASES - reading->count;
        TesseraStatus status =
            tsr_case_file_next(file, reading->cases + reading->count * format->case_size,
                               manner.batch ? manner.batch : room, &count, &reading->error);
        assert_int_equal(status, reading->error.status);
        assert_true(count + manner.batch < room);
    }
    free(file);
}

void assert_same_reading(const CaseFormat *format, const Reading *a, const Reading *b) {
    assert_string_equal(a->error.message, b->error.message);
    assert_int_equal(a->error.line, b->error.line);
    assert_int_equal(a->error.column, b->error.column);
    assert_int_equal(a->count, b->count);
    if (format != &tsr_dora_format) {
        assert_memory_equal(a->cases, b->cases, a->count * format->case_size);
        return;
    }
    /* Field by field, since these cases have padding. */
    const TesseraMjDoraCase *first = (const void *)a->cases, *second = (const void *)b->cases;
    for (size_t i = 0; i < a->count; i++) {
        assert_memory_equal(first[i].discarded, second[i].discarded, TESSERA_MJ_TYPES);
        assert_int_equal(first[i].dora, second[i].dora);
    }
}
