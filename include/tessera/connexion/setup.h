/* A position as a person types it.
 *
 *     const char *text = "board: c5- R4, b5+ G4\n"
 *                        "first: R1 G2 G3 B4 Y1\n"
 *                        "second: R2 R3 B1 Y2 Y4\n";
 *     TesseraCxSetup setup;
 *     if (tessera_cx_setup_parse(text, strlen(text), &setup, &error) != TESSERA_OK) return;
 *     tessera_cx_engine_analyze(engine, &setup.position, &options, &analysis, &error);
 *
 * A label holds until the next one. `board`, `first placed` and `second placed` take cells with
 * their tiles; `first`, `second`, `first bag` and `second bag` take tiles. Letter case, commas,
 * colons and semicolons do not matter, and `#` starts a comment. The number of tiles on the board
 * says who is to move.
 */
#ifndef TESSERA_CONNEXION_SETUP_H
#define TESSERA_CONNEXION_SETUP_H

#include <tessera/connexion/position.h>

typedef struct {
    TesseraCxPosition position;
    /* The text did not settle whose bag holds each unseen tile, so they are split evenly. */
    bool bags_assumed;
    uint64_t reserved[4];
} TesseraCxSetup;

/* A position that no game could reach is an error at its line and column. */
TESSERA_API TesseraStatus tessera_cx_setup_parse(const char *text, size_t length,
                                                 TesseraCxSetup *setup, TesseraError *error);

#endif
