#include "contest.h"

/* A case takes at least two bytes, so a Reading has room for such a text and one more batch. */
enum { LONGEST_TEXT = 2000, LARGEST_BATCH = 19, LARGEST_CHUNK = 300 };

const Reading *read_in_every_way(const CaseFormat *format, Word text) {
    static Reading expected, other;
    if (text.length > LONGEST_TEXT) text.length = LONGEST_TEXT;
    read_cases(format, text.start, text.length, (Manner){.reader = BY_GENERAL}, &expected);
    bool sound = succeeded(expected.error.status, &expected.error);

    /* The cuts follow from the text, so that any change to it also moves them. */
    size_t mix = 0;
    for (size_t i = 0; i < text.length; i++)
        mix = mix * 31 + (uint8_t)text.start[i];
    Manner cut = {.first_chunk = 1 + mix % (text.length + 1),
                  .later_chunks = 1 + mix / 7 % LARGEST_CHUNK,
                  .batch = mix / 11 % LARGEST_BATCH};
    for (cut.reader = BY_PORTABLE; cut.reader <= BY_FASTEST; cut.reader++) {
        read_cases(format, text.start, text.length, (Manner){.reader = cut.reader}, &other);
        assert_same_reading(format, &expected, &other);
        read_cases(format, text.start, text.length, cut, &other);
        assert_same_reading(format, &expected, &other);
    }

    cut.reader = STRICTLY;
    read_cases(format, text.start, text.length, cut, &other);
    if (succeeded(other.error.status, &other.error)) {
        assert_true(sound);
        assert_same_reading(format, &expected, &other);
    }
    return &expected;
}
