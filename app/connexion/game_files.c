#include "connexion/game_files.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/files.h"

TesseraStatus log_load(const char *path, TesseraCxRecord *record, TesseraError *error) {
    FileContents file;
    TRY(file_read(path, LARGEST_LOG, &file, error));
    TesseraStatus status = tessera_cx_record_parse(record, file.bytes, file.length, error);
    free(file.bytes);
    return status;
}

TesseraStatus deal_load(const char *path, TesseraCxDeal *deal, TesseraError *error) {
    FileContents file;
    TRY(file_read(path, LARGEST_DEAL, &file, error));
    TesseraStatus status = tessera_cx_deal_parse(deal, file.bytes, file.length, error);
    free(file.bytes);
    return status;
}

TesseraStatus log_check_path(const char *path, TesseraError *error) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && S_ISDIR(old.st_mode))
        errno = EISDIR;
    else if ((exists || errno == ENOENT) && access(exists ? path : dirname(copy), W_OK) == 0)
        return TESSERA_OK;
    return FAIL(error, TESSERA_SYSTEM, "cannot save: %s", strerror(errno));
}
