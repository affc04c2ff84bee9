/* Connexion's scoring problem: both players' scores for a board, and files of boards.
 *
 *     TesseraCxScoreReader *reader;
 *     TesseraSource source = {.text = text, .length = length};
 *     TesseraStatus status = tessera_cx_score_reader_create(&source, NULL, &reader, &error);
 *     TesseraCxBoard boards[256];
 *     TesseraCxScore scores[256];
 *     for (size_t count = 1; status == TESSERA_OK && count > 0;) {
 *         status = tessera_cx_score_reader_next(reader, boards, 256, &count, &error);
 *         tessera_cx_score_batch(boards, count, TESSERA_PATH_FASTEST, scores);
 *     }
 *     tessera_cx_score_reader_free(reader);
 */
#ifndef TESSERA_CONNEXION_SCORE_H
#define TESSERA_CONNEXION_SCORE_H

#include <tessera/connexion/board.h>
#include <tessera/source.h>

typedef struct {
    int first, second;
} TesseraCxScore;

typedef struct {
    TesseraCxCells cells;
    int face; /* the symbol or colour that the cells share, from 0 to 3 */
    int size; /* the group scores its square */
} TesseraCxGroup;

TESSERA_API TesseraCxScore tessera_cx_score(const TesseraCxBoard *board);

/* Much faster a board than tessera_cx_score, given a few dozen boards or more. */
TESSERA_API void tessera_cx_score_batch(const TesseraCxBoard *boards, size_t count,
                                        TesseraPath path, TesseraCxScore *scores);

/* Writes one player's groups, largest first and then by lowest cell, and returns how many. */
TESSERA_API int tessera_cx_score_groups(const TesseraCxBoard *board, TesseraCxSeat seat,
                                        TesseraCxGroup groups[TESSERA_CX_CELLS]);

/* Reads the scoring format: the number of cases, then for each a count and that many lines of
 * `cell tile`. */
typedef struct TesseraCxScoreReader TesseraCxScoreReader;

/* Reads nothing yet. `options` may be NULL. On failure `*reader` is NULL. */
TESSERA_API TesseraStatus tessera_cx_score_reader_create(const TesseraSource *source,
                                                         const TesseraReadOptions *options,
                                                         TesseraCxScoreReader **reader,
                                                         TesseraError *error);

/* Gives the next boards: from 1 to `capacity` of them, or none once the whole text has been read
 * and found sound. Every board before a fault is given first; the calls after that fail, with
 * `*count` 0. */
TESSERA_API TesseraStatus tessera_cx_score_reader_next(TesseraCxScoreReader *reader,
                                                       TesseraCxBoard *boards, size_t capacity,
                                                       size_t *count, TesseraError *error);

TESSERA_API void tessera_cx_score_reader_free(TesseraCxScoreReader *reader);

#endif
