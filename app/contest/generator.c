#include "contest/generator.h"

#include <tessera/source.h>

#include "cli/report.h"

static TesseraStatus read_options(const Args *args, Generator *generator, uint64_t *seed,
                                  TesseraError *error) {
    TRY(args_choice(args, "class", generator->class_names, &generator->kind, error));
    TRY(args_int(args, "cases", 1, TESSERA_MOST_CASES, &generator->cases, error));
    return args_u64(args, "seed", seed, error);
}

ExitStatus generator_run(Generator generator, const Args *args) {
    TesseraError error;
    uint64_t seed = 1;
    if (read_options(args, &generator, &seed, &error) != TESSERA_OK)
        return report_bad_option(&error);
    static char output[1 << 16];
    setvbuf(stdout, output, _IOFBF, sizeof output);
    printf("%d\n", generator.cases);
    for (int number = 0; number < generator.cases && !ferror(stdout); number++) {
        char text[GENERATED_CASE_ROOM];
        Random random = random_start(seed, (uint64_t)number);
        const char *end = generator.write_case(&random, generator.kind, text);
        fwrite(text, 1, (size_t)(end - text), stdout);
    }
    return EXIT_OK;
}
