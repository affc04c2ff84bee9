/* Solves one case of the dora problem, and shows the hand. */
#include <inttypes.h>
#include <stdio.h>
#include <tessera/mahjong/dora.h>

int main(void) {
    TesseraMjDoraCase problem = {.dora = 1ULL << TESSERA_MJ_RED};
    problem.discarded[TESSERA_MJ_EAST] = 4;

    TesseraMjDoraHand hand;
    TesseraError error;
    if (tessera_mj_dora_best_hand(&problem, &hand, &error) != TESSERA_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    char text[TESSERA_MJ_TEXT_SIZE];
    printf("%s (%s) scores %" PRIu64 "\n", tessera_mj_tiles_format(&hand.tiles, text),
           tessera_mj_form_name(hand.form), hand.score);
    return 0;
}
