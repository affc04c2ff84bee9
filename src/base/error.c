#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/utf8.h"

void tsr_describe(TesseraError *error, TesseraStatus status, uint64_t line, uint64_t column,
                  const char *format, ...) {
    if (!error) return;
    /* Built aside, because the arguments may point into the error being replaced. */
    TesseraError described = {.status = status, .line = line, .column = column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(described.message, sizeof described.message, format, arguments);
    va_end(arguments);
    tsr_make_printable(described.message);
    *error = described;
}

void tsr_name_field(TesseraError *error, const char *field) {
    if (!error) return;
    snprintf(error->field, sizeof error->field, "%s", field);
    tsr_make_printable(error->field);
}
