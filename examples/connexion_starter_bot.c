/* A whole Connexion bot in one file, to copy and improve. It needs nothing from Tessera.
 *
 *     gcc -O2 -o my-bot connexion_starter_bot.c
 *     tessera connexion match ./my-bot 'tessera connexion bot --level greedy'
 */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* A place is (column * 6 + row) * 2, plus 1 for a `+`. Eight of the places are not cells. */
enum { PLACES = 72, TILES = 16, EMPTY = -1 };
enum { SYMBOLS, COLOURS }; /* what the first player scores, and the second */

static const char colours[] = "RGBY", missing[] = "a1- a4- c3+ c6+ d1- d4- f3+ f6+";

static int board[PLACES], hand[TILES], my_side;

static int place_of(const char *name) {
    return ((name[0] - 'a') * 6 + name[1] - '1') * 2 + (name[2] == '+');
}

static const char *place_name(int place) {
    static char name[4];
    name[0] = (char)('a' + place / 12);
    name[1] = (char)('1' + place / 2 % 6);
    name[2] = place % 2 ? '+' : '-';
    return name;
}

static int tile_of(const char *name) {
    return (int)(strchr(colours, name[0]) - colours) * 4 + name[1] - '1';
}

static int face(int tile, int side) {
    return side == SYMBOLS ? tile % 4 : tile / 4;
}

/* Counts the tiles that show `wanted` and are connected to a place, and marks them as seen. */
static int group_size(int column, int row, int plus, int side, int wanted, bool seen[PLACES]) {
    if (column < 0 || column > 5 || row < 0 || row > 5) return 0;
    int place = (column * 6 + row) * 2 + plus, step = plus ? 1 : -1;
    if (seen[place] || board[place] == EMPTY || face(board[place], side) != wanted) return 0;
    seen[place] = true;
    return 1 + group_size(column, row, !plus, side, wanted, seen) +
           group_size(column + step, row, !plus, side, wanted, seen) +
           group_size(column, row + step, !plus, side, wanted, seen);
}

static int score(int side) {
    bool seen[PLACES] = {false};
    int points = 0;
    for (int place = 0; place < PLACES; place++) {
        int size =
            group_size(place / 12, place / 2 % 6, place % 2, side, face(board[place], side), seen);
        points += size * size;
    }
    return points;
}

/* Plays the move with the best lead at once. Start improving here. */
static void play(void) {
    int best_lead = INT_MIN, best_place = 0, best_tile = 0;
    for (int place = 0; place < PLACES; place++) {
        if (board[place] != EMPTY || strstr(missing, place_name(place))) continue;
        for (int tile = 0; tile < TILES; tile++) {
            if (!hand[tile]) continue;
            board[place] = tile;
            int lead = score(my_side) - score(!my_side);
            board[place] = EMPTY;
            if (lead <= best_lead) continue;
            best_lead = lead;
            best_place = place;
            best_tile = tile;
        }
    }
    board[best_place] = best_tile;
    hand[best_tile]--;
    printf("PUT %s %c%d\n", place_name(best_place), colours[best_tile / 4], best_tile % 4 + 1);
}

int main(void) {
    for (int place = 0; place < PLACES; place++)
        board[place] = EMPTY;
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        char message[8] = "", words[5][8] = {""};
        sscanf(line, "%7s %7s %7s %7s %7s %7s", message, words[0], words[1], words[2], words[3],
               words[4]);
        if (strcmp(message, "FINISH") == 0) break;
        if (strcmp(message, "READY") == 0) {
            my_side = strcmp(words[0], "FIRST") == 0 ? SYMBOLS : COLOURS;
            puts("OK");
        }
        if (strcmp(message, "INIT") == 0) /* the opponent's five tiles follow ours */
            for (int i = 0; i < 5; i++)
                hand[tile_of(words[i])]++;
        if (strcmp(message, "TIME") == 0) play(); /* words[0] is our milliseconds left */
        if (strcmp(message, "GET") == 0 && strcmp(words[0], "X0") != 0) hand[tile_of(words[0])]++;
        if (strcmp(message, "OPP") == 0) board[place_of(words[0])] = tile_of(words[1]);
        fflush(stdout); /* without this, the referee never sees the reply */
    }
    return 0;
}
