/* Prints the three best moves of a typed position.
 *
 *     connexion_analyze "c5- R4, first: R1 G2 G3 B4 Y1, second: R2 R3 B1 Y2 Y4"
 */
#include <stdio.h>
#include <string.h>
#include <tessera/connexion/engine.h>
#include <tessera/connexion/setup.h>

static const char usual_position[] = "board: c5- R4, b5+ G4, c5+ R1\n"
                                     "first: R1 G2 G3 B4 Y1\n"
                                     "second: R2 R3 B1 Y2 Y4\n";

int main(int argc, char **argv) {
    const char *typed = argc > 1 ? argv[1] : usual_position;
    TesseraCxSetup setup;
    TesseraCxEngine *engine = NULL;
    TesseraCxAnalysisOptions options = {.limits.time_ms = 200, .top = 3};
    TesseraCxAnalysis analysis;
    TesseraError error;
    bool failed = tessera_cx_setup_parse(typed, strlen(typed), &setup, &error) ||
                  tessera_cx_engine_create(&(TesseraCxEngineOptions){0}, &engine, &error) ||
                  tessera_cx_engine_analyze(engine, &setup.position, &options, &analysis, &error);
    tessera_cx_engine_free(engine);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    for (int i = 0; i < analysis.move_count; i++) {
        const TesseraCxRankedMove *ranked = &analysis.moves[i];
        printf("%s %s: a lead of %+.1f, and %.0f%% to win\n",
               tessera_cx_cell_name(ranked->move.cell), tessera_cx_tile_name(ranked->move.tile),
               ranked->lead, 100 * ranked->win);
    }
    return 0;
}
