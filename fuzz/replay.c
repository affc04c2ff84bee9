/* Usage: NAME_fuzzer FOLDER
 * Stands in for libFuzzer: gives the target each file of the folder. */
#include <glob.h>
#include <limits.h>
#include <stdio.h>

#include "fuzz.h"

static const char *folder;

TEST(every_kept_input_passes) {
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        size_t length;
        char *file = read_test_file(found.gl_pathv[i], &length);
        /* Without its NUL, so that AddressSanitizer sees a read past the end. */
        char *input = realloc(file, length + (length == 0));
        fprintf(stderr, "%s\n", found.gl_pathv[i]);
        fuzz_one((Word){input, length});
        free(input);
    }
    globfree(&found);
}

int main(int argc, char **argv) {
    folder = argv[argc - 1];
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kept_input_passes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
