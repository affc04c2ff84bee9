/* Scores one Connexion board, and lists the second player's groups. */
#include <stdio.h>
#include <tessera/connexion/score.h>

static void put(TesseraCxBoard *board, const char *cell, const char *tile) {
    tessera_cx_board_put(board, tessera_cx_cell_parse(cell, 3), tessera_cx_tile_parse(tile, 2));
}

int main(void) {
    TesseraCxBoard board = {0};
    put(&board, "c5-", "R4");
    put(&board, "c5+", "R1");
    put(&board, "b5+", "G2");

    TesseraCxScore score = tessera_cx_score(&board);
    printf("first %d, second %d\n", score.first, score.second);

    TesseraCxGroup groups[TESSERA_CX_CELLS];
    int count = tessera_cx_score_groups(&board, TESSERA_CX_SECOND, groups);
    for (int i = 0; i < count; i++)
        printf("%d of colour %c\n", groups[i].size, "RGBY"[groups[i].face]);
    return 0;
}
