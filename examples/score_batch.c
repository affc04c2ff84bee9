/* Reads Connexion boards from text in memory, and scores them as one batch. */
#include <stdio.h>
#include <tessera/connexion/score.h>

static const char text[] = "2\n"
                           "2\nc5- R4\nc5+ R1\n"
                           "3\nf4+ B2\nf4- G2\nf5- Y2\n";

int main(void) {
    TesseraCxScoreReader *reader;
    TesseraError error;
    TesseraSource source = {.text = text, .length = sizeof text - 1};
    TesseraStatus status = tessera_cx_score_reader_create(&source, NULL, &reader, &error);
    for (size_t count = 1; status == TESSERA_OK && count > 0;) {
        TesseraCxBoard boards[256];
        TesseraCxScore scores[256];
        status = tessera_cx_score_reader_next(reader, boards, 256, &count, &error);
        tessera_cx_score_batch(boards, count, TESSERA_PATH_FASTEST, scores);
        for (size_t i = 0; i < count; i++)
            printf("%d %d\n", scores[i].first, scores[i].second);
    }
    tessera_cx_score_reader_free(reader);
    if (status != TESSERA_OK) fprintf(stderr, "%s\n", error.message);
    return status != TESSERA_OK;
}
