/* Mahjong tiles and hands. What is read is sound, and reads the same once it is printed. */
#include <tessera/mahjong/hand.h>

#include "fuzz.h"

static void check_tiles(Word input) {
    TesseraMjTiles tiles, again;
    TesseraError error;
    char text[TESSERA_MJ_TEXT_SIZE];
    if (!succeeded(tessera_mj_tiles_parse(input.start, input.length, NULL, &tiles, &error), &error))
        return;
    assert_ok(tessera_mj_tiles_check(&tiles, NULL));
    tessera_mj_tiles_format(&tiles, text);
    assert_ok(tessera_mj_tiles_parse(text, strlen(text), NULL, &again, NULL));
    assert_memory_equal(&tiles, &again, sizeof tiles);

    TesseraStatus twice = tessera_mj_tiles_parse(input.start, input.length, &tiles, &again, &error);
    tessera_mj_tiles_add(&again, &tiles);
    assert_int_equal(succeeded(twice, &error), tessera_mj_tiles_check(&again, NULL) == TESSERA_OK);
}

static void check_hand(Word input) {
    TesseraMjHand hand, again;
    TesseraError error;
    char text[TESSERA_MJ_TEXT_SIZE];
    if (!succeeded(tessera_mj_hand_parse(input.start, input.length, &hand, &error), &error)) return;
    assert_ok(tessera_mj_hand_check(&hand, NULL));
    tessera_mj_hand_format(&hand, text);
    assert_ok(tessera_mj_hand_parse(text, strlen(text), &again, NULL));
    assert_memory_equal(&hand.concealed, &again.concealed, sizeof hand.concealed);
    assert_int_equal(hand.meld_count, again.meld_count);
    assert_memory_equal(hand.melds, again.melds, hand.meld_count * sizeof *hand.melds);
}

void fuzz_one(Word input) {
    check_tiles(input);
    check_hand(input);
}
