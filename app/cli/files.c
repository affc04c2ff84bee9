#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

const char *input_name(const char *path) {
    return is_standard_stream(path) ? "<stdin>" : path;
}

static TesseraStatus read_stream(FILE *in, size_t limit, FileContents *contents,
                                 TesseraError *error) {
    for (size_t capacity = 1 << 14; !contents->bytes || !feof(in); capacity *= 2) {
        if (capacity > limit) capacity = limit + 1;
        char *grown = realloc(contents->bytes, capacity + 1);
        if (!grown) return FAIL_MEMORY(error);
        contents->bytes = grown;
        contents->length += fread(grown + contents->length, 1, capacity - contents->length, in);
        grown[contents->length] = '\0';
        if (ferror(in)) return FAIL(error, TESSERA_SYSTEM, "cannot read: %s", strerror(errno));
        if (contents->length > limit)
            return FAIL(error, TESSERA_TOO_LARGE, "larger than the limit of %zu bytes", limit);
    }
    return TESSERA_OK;
}

TesseraStatus file_read(const char *path, size_t limit, FileContents *contents,
                        TesseraError *error) {
    *contents = (FileContents){0};
    FILE *in = is_standard_stream(path) ? stdin : fopen(path, "rbe");
    if (!in) return FAIL(error, TESSERA_SYSTEM, "cannot open: %s", strerror(errno));
    TesseraStatus status = read_stream(in, limit, contents, error);
    if (in != stdin) fclose(in);
    if (status != TESSERA_OK) {
        free(contents->bytes);
        *contents = (FileContents){0};
    }
    return status;
}

/* Sets errno on failure. */
static bool write_whole(const char *path, const void *bytes, size_t length, bool to_disk) {
    FILE *out = fopen(path, "wbe");
    if (!out) return false;
    bool written = fwrite(bytes, 1, length, out) == length && fflush(out) == 0 &&
                   (!to_disk || fsync(fileno(out)) == 0);
    int cause = errno;
    if (fclose(out) != 0 && written) return false;
    errno = cause;
    return written;
}

/* `old` is the file being replaced, if any. Sets errno on failure. */
static bool replace_file(const char *path, const struct stat *old, const void *bytes,
                         size_t length) {
    char draft[PATH_MAX + 32];
    snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid());
    if (write_whole(draft, bytes, length, true) &&
        (!old || chmod(draft, old->st_mode & 0777) == 0) && rename(draft, path) == 0)
        return true;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

TesseraStatus file_save(const char *path, const void *bytes, size_t length, TesseraError *error) {
    struct stat old;
    char resolved[PATH_MAX];
    bool saved;
    if (stat(path, &old) != 0)
        saved = replace_file(path, NULL, bytes, length);
    else if (S_ISREG(old.st_mode)) /* a symbolic link stays one */
        saved = realpath(path, resolved) && replace_file(resolved, &old, bytes, length);
    else /* a device or a pipe */
        saved = write_whole(path, bytes, length, false);
    return saved ? TESSERA_OK : FAIL(error, TESSERA_SYSTEM, "cannot save: %s", strerror(errno));
}
