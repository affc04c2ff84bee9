#include <tessera/connexion/game.h>

#include "base/random.h"
#include "connexion/words.h"

void tessera_cx_deal_shuffle(TesseraCxDeal *deal, uint64_t seed, uint64_t number) {
    Random random = random_start(seed, number);
    for (int seat = 0; seat < 2; seat++) {
        for (int i = 0; i < TESSERA_CX_BAG_SIZE; i++)
            deal->bags[seat][i] = (uint8_t)(i % TESSERA_CX_TILES);
        random_shuffle(&random, deal->bags[seat], TESSERA_CX_BAG_SIZE);
    }
}

static TesseraStatus scan_bag_line(Scanner *scanner, uint8_t *bag, TesseraError *error) {
    Scanner counter = *scanner;
    size_t count = 0;
    Word word;
    while (tsr_next_word(&counter, &word) &&
           tessera_cx_tile_parse(word.start, word.length) != TESSERA_CX_NONE)
        count++;
    if (!word.length && count != TESSERA_CX_BAG_SIZE)
        return FAIL_AT(error, scanner->line, 1, "a bag has %d tiles, but this line has %zu",
                       TESSERA_CX_BAG_SIZE, count);
    TRY(scan_bag_tiles(scanner, TESSERA_CX_BAG_SIZE, bag, error));
    return scan_line_end(scanner, error);
}

TesseraStatus tessera_cx_deal_parse(const char *text, size_t length, TesseraCxDeal *deal,
                                    TesseraError *error) {
    Scanner scanner;
    TRY(tsr_scanner_open(&scanner, text, length, error));
    for (int seat = 0; seat < 2; seat++) {
        if (!tsr_next_line(&scanner))
            return FAIL_AT(error, scanner.line + 1, 1, "the %s player's bag is missing",
                           seat == TESSERA_CX_FIRST ? "first" : "second");
        TRY(scan_bag_line(&scanner, deal->bags[seat], error));
    }
    if (tsr_next_line(&scanner))
        return FAIL_AT(error, scanner.line, 1, "a deal has two lines, and this is a third");
    return TESSERA_OK;
}

void tessera_cx_deal_format(const TesseraCxDeal *deal, char text[TESSERA_CX_DEAL_TEXT_SIZE]) {
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; i < TESSERA_CX_BAG_SIZE; i++) {
            const char *name = tessera_cx_tile_name(deal->bags[seat][i]);
            *text++ = name[0];
            *text++ = name[1];
            *text++ = i + 1 < TESSERA_CX_BAG_SIZE ? ' ' : '\n';
        }
    *text = '\0';
}
