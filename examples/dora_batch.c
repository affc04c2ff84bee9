/* Solves a file of the dora problem from standard input, a batch at a time. */
#include <inttypes.h>
#include <stdio.h>
#include <tessera/mahjong/dora.h>

enum { BATCH = 256 };

static ptrdiff_t read_file(void *file, char *buffer, size_t capacity) {
    size_t got = fread(buffer, 1, capacity, file);
    return ferror(file) ? -1 : (ptrdiff_t)got;
}

int main(void) {
    TesseraMjDoraReader *reader;
    TesseraError error;
    TesseraSource source = {.read = read_file, .context = stdin};
    TesseraStatus status = tessera_mj_dora_reader_create(&source, NULL, &reader, &error);
    while (status == TESSERA_OK) {
        TesseraMjDoraCase problems[BATCH];
        uint64_t scores[BATCH];
        size_t count;
        status = tessera_mj_dora_reader_next(reader, problems, BATCH, &count, &error);
        if (count == 0) break;
        status = tessera_mj_dora_solve_batch(problems, count, TESSERA_PATH_FASTEST, scores, &error);
        for (size_t i = 0; status == TESSERA_OK && i < count; i++)
            printf("%" PRIu64 "\n", scores[i]);
    }
    tessera_mj_dora_reader_free(reader);
    if (status == TESSERA_OK) return 0;
    fprintf(stderr, "line %" PRIu64 ": %s\n", error.line, error.message);
    return 1;
}
