/* A user's program, in what C and C++ share: `both_jobs dora|score` solves standard input. */
#include <stdio.h>
#include <string.h>
#include <tessera/connexion.h>
#include <tessera/mahjong.h>

static TesseraStatus solve_dora(const TesseraSource *source) {
    TesseraMjDoraReader *reader;
    TesseraStatus status = tessera_mj_dora_reader_create(source, NULL, &reader, NULL);
    while (status == TESSERA_OK) {
        TesseraMjDoraCase problem;
        size_t count;
        status = tessera_mj_dora_reader_next(reader, &problem, 1, &count, NULL);
        if (count == 0) break;
        uint64_t score = 0;
        status = tessera_mj_dora_solve(&problem, &score, NULL);
        printf("%llu\n", (unsigned long long)score);
    }
    tessera_mj_dora_reader_free(reader);
    return status;
}

static TesseraStatus score_boards(const TesseraSource *source) {
    TesseraCxScoreReader *reader;
    TesseraStatus status = tessera_cx_score_reader_create(source, NULL, &reader, NULL);
    while (status == TESSERA_OK) {
        TesseraCxBoard board;
        size_t count;
        status = tessera_cx_score_reader_next(reader, &board, 1, &count, NULL);
        if (count == 0) break;
        TesseraCxScore score = tessera_cx_score(&board);
        printf("%d %d\n", score.first, score.second);
    }
    tessera_cx_score_reader_free(reader);
    return status;
}

int main(int argc, char **argv) {
    if (argc != 2 || strcmp(tessera_version(), TESSERA_VERSION) != 0) return 2;
    static char text[1 << 20];
    static TesseraSource source;
    source.text = text;
    source.length = fread(text, 1, sizeof text, stdin);
    return strcmp(argv[1], "dora") == 0 ? solve_dora(&source) : score_boards(&source);
}
