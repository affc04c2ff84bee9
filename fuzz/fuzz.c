#include "fuzz.h"

#include "cli/output.h"

int LLVMFuzzerInitialize(const int *argc, char **const *argv) {
    (void)argc;
    (void)argv;
    /* Outside a test, cmocka would otherwise exit without saying what failed. */
    return setenv("CMOCKA_TEST_ABORT", "1", 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    fuzz_one((Word){(const char *)bytes, length});
    return 0;
}

Word take_until(Word *rest, char separator) {
    const char *end = memchr(rest->start, separator, rest->length);
    Word taken = {rest->start, end ? (size_t)(end - rest->start) : rest->length};
    size_t used = taken.length + (end != NULL);
    *rest = (Word){rest->start + used, rest->length - used};
    return taken;
}

bool succeeded(TesseraStatus status, const TesseraError *error) {
    if (status == TESSERA_OK) return true;
    assert_int_equal(error->status, status);
    assert_true(*error->message);
    TesseraError printable = *error;
    tsr_make_printable(printable.message);
    assert_string_equal(error->message, printable.message);
    return false;
}

void assert_sound_position(const TesseraCxPosition *position) {
    TesseraCxCells filled = tessera_cx_board_filled(&position->board);
    assert_int_equal(count_bits(filled), position->ply);
    int copies[TESSERA_CX_TILES] = {0};
    while (filled)
        copies[tessera_cx_board_tile(&position->board, pop_bit(&filled))]++;
    for (int seat = 0; seat < 2; seat++) {
        int left = TESSERA_CX_BAG_SIZE - (position->ply + 1 - seat) / 2, held = 0, bagged = 0;
        for (int tile = 0; tile < TESSERA_CX_TILES; tile++) {
            int own = position->hands[seat][tile] + position->bags[seat][tile];
            assert_in_range(own, 0, 2);
            copies[tile] += own;
            held += position->hands[seat][tile];
            bagged += position->bags[seat][tile];
        }
        assert_int_equal(held, min_int(left, TESSERA_CX_HAND_SIZE));
        assert_int_equal(held + bagged, left);
    }
    for (int tile = 0; tile < TESSERA_CX_TILES; tile++)
        assert_int_equal(copies[tile], 4);
}

char *dump_reply(json_t *value) {
    char *text = json_dumps(value, JSON_STYLE);
    assert_non_null(text);
    json_decref(value);
    return text;
}
