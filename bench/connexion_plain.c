/* The textbook Connexion scorer, which `make bench` measures against: scanf and depth-first search.
 * It checks no input. */
#include <stdio.h>

/* By player, column, row and sign, with an empty border. 0 is an empty cell. */
static char faces[2][8][8][2];

/* Empties the group of `face` at a cell, and returns its size. */
static int take_group(int player, int column, int row, int plus, char face) {
    if (faces[player][column][row][plus] != face) return 0;
    faces[player][column][row][plus] = 0;
    int step = plus ? 1 : -1;
    return 1 + take_group(player, column, row, !plus, face) +
           take_group(player, column + step, row, !plus, face) +
           take_group(player, column, row + step, !plus, face);
}

static int take_score(int player) {
    int score = 0;
    for (int column = 1; column < 7; column++)
        for (int row = 1; row < 7; row++)
            for (int plus = 0; plus < 2; plus++) {
                char face = faces[player][column][row][plus];
                if (!face) continue;
                int size = take_group(player, column, row, plus, face);
                score += size * size;
            }
    return score;
}

int main(void) {
    int cases, tiles;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d", &tiles) == 1) {
        char cell[8], tile[8];
        while (tiles-- && scanf("%7s %7s", cell, tile) == 2)
            for (int player = 0; player < 2; player++)
                faces[player][cell[0] - 'a' + 1][cell[1] - '0'][cell[2] == '+'] = tile[!player];
        printf("%d %d\n", take_score(0), take_score(1));
    }
    return 0;
}
