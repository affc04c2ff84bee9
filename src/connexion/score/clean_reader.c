#include "connexion/score/clean_reader.h"

size_t tsr_cx_read_clean(Stream *stream, void *cases, size_t most) {
    return read_clean(stream, cases, most);
}
