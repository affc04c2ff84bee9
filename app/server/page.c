#include "server/page.h"

#include <string.h>

#include "base/common.h"

#define PAGE_FILE(path, symbol)                                                                    \
    extern const unsigned char(symbol)[];                                                          \
    extern const size_t symbol##_size;
#include "page_list.inc"
#undef PAGE_FILE

static const PageFile files[] = {
#define PAGE_FILE(path, symbol) {path, symbol, &symbol##_size},
#include "page_list.inc"
#undef PAGE_FILE
};

const PageFile *page_find(const char *path) {
    if (strcmp(path, "/") == 0) path = "/index.html";
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (strcmp(files[i].path, path) == 0) return &files[i];
    return NULL;
}

const char *page_media_type(const PageFile *file) {
    const char *ending = strrchr(file->path, '.');
    if (strcmp(ending, ".js") == 0) return "text/javascript; charset=utf-8";
    if (strcmp(ending, ".css") == 0) return "text/css; charset=utf-8";
    if (strcmp(ending, ".svg") == 0) return "image/svg+xml";
    return "text/html; charset=utf-8";
}
