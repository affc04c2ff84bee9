/* Prints how far a hand is from winning, and the best discards if it must make one.
 *
 *     shanten "123m 12349p 57s E E S S"
 */
#include <stdio.h>
#include <string.h>
#include <tessera/mahjong/shanten.h>

int main(int argc, char **argv) {
    const char *typed = argc > 1 ? argv[1] : "123m12349p57s1122z";
    TesseraMjHand hand;
    TesseraMjShantenReport report;
    TesseraError error;
    if (tessera_mj_hand_parse(typed, strlen(typed), &hand, &error) != TESSERA_OK ||
        tessera_mj_shanten_report(&hand, NULL, &report, &error) != TESSERA_OK) {
        fprintf(stderr, "column %d: %s\n", (int)error.column, error.message);
        return 1;
    }

    char text[TESSERA_MJ_TEXT_SIZE];
    printf("%s is at shanten %d\n", tessera_mj_hand_format(&hand, text), report.shanten);
    for (int i = 0; i < report.outlook_count; i++) {
        const TesseraMjOutlook *outlook = &report.outlooks[i];
        if (outlook->shanten > report.outlooks[0].shanten) break;
        if (report.full) printf("discard %s and ", tessera_mj_type_name(outlook->discard));
        printf("draw one of %s (%d tiles)\n", tessera_mj_types_format(outlook->useful, text),
               outlook->copies);
    }
    return 0;
}
