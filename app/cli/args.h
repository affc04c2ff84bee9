/* The named values that a command is given, on the command line or in a request to the server.
 *
 * Both are held as a JSON object, so one function reads a command's arguments for either. An
 * option `--last-tile` is the field "last_tile". Each getter leaves `*value` alone when the field
 * is absent, and names the field in its error.
 */
#ifndef APP_CLI_ARGS_H
#define APP_CLI_ARGS_H

#include <jansson.h>

#include "base/error.h"

typedef struct {
    const json_t *fields;
    char *const *operands; /* the words that are not options; none in a request */
    int operand_count;
    TesseraWatch watch; /* to pass to long calls; the server cancels through it */
} Args;

bool args_has(const Args *args, const char *field);
TesseraStatus args_require(const Args *args, const char *field, TesseraError *error);

/* Whether an option that takes no value was given. */
bool args_flag(const Args *args, const char *field);
TesseraStatus args_text(const Args *args, const char *field, const char **value,
                        TesseraError *error);
/* `least` must not be negative. */
TesseraStatus args_int(const Args *args, const char *field, int least, int most, int *value,
                       TesseraError *error);
TesseraStatus args_u64(const Args *args, const char *field, uint64_t *value, TesseraError *error);
TesseraStatus args_real(const Args *args, const char *field, double least, double most,
                        double *value, TesseraError *error);
/* The index of the value in `choices`, which ends with NULL. Letter case is ignored. */
TesseraStatus args_choice(const Args *args, const char *field, const char *const *choices,
                          int *value, TesseraError *error);

/* The portable path when the environment sets TESSERA_PORTABLE, and otherwise the fastest. */
TesseraPath chosen_path(void);

#endif
