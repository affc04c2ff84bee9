/* The files of web/, which are built into the program. */
#ifndef APP_SERVER_PAGE_H
#define APP_SERVER_PAGE_H

#include <stddef.h>

typedef struct {
    const char *path;
    const unsigned char *bytes;
    const size_t *size;
} PageFile;

/* NULL when the page has no such file. */
const PageFile *page_find(const char *path);
const char *page_media_type(const PageFile *file);

#endif
