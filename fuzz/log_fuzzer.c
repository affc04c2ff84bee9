/* Connexion logs. What is read can be written, and reads back as the same game. */
#include <tessera/connexion/record.h>

#include "fuzz.h"

static char *write_log(const TesseraCxRecord *record) {
    size_t length = tessera_cx_record_format(record, NULL, 0);
    char *text = malloc(length + 1);
    assert_int_equal(tessera_cx_record_format(record, text, length + 1), length);
    assert_int_equal(strlen(text), length);
    return text;
}

static void assert_same_game(const TesseraCxRecord *a, const TesseraCxRecord *b) {
    assert_memory_equal(a->hands, b->hands, sizeof a->hands);
    assert_int_equal(a->turn_count, b->turn_count);
    for (int ply = 0; ply < a->turn_count; ply++) {
        assert_memory_equal(&a->turns[ply].move, &b->turns[ply].move, sizeof(TesseraCxMove));
        assert_int_equal(a->turns[ply].drawn, b->turns[ply].drawn);
        assert_int_equal(a->turns[ply].ms, b->turns[ply].ms);
    }
    assert_int_equal(a->forfeit, b->forfeit);
    assert_int_equal(a->forfeiter, b->forfeiter);
    assert_int_equal(a->note_count, b->note_count);
}

void fuzz_one(Word input) {
    TesseraCxRecord record, again;
    TesseraError error;
    if (!succeeded(tessera_cx_record_parse(input.start, input.length, &record, &error), &error))
        return;
    TesseraCxPosition position;
    if (record.dealt) {
        assert_ok(tessera_cx_record_position(&record, record.turn_count, &position, NULL));
        assert_sound_position(&position);
    }

    char *written = write_log(&record);
    assert_ok(tessera_cx_record_parse(written, strlen(written), &again, NULL));
    assert_same_game(&record, &again);
    char *rewritten = write_log(&again);
    assert_string_equal(written, rewritten);
    free(written);
    free(rewritten);
    tessera_cx_record_free(&record);
    tessera_cx_record_free(&again);
}
