/* Logs and deals as files. A path that is NULL or "-" is standard input. Report a failure with
 * report_failure(input_name(path), error). */
#ifndef APP_CONNEXION_GAME_FILES_H
#define APP_CONNEXION_GAME_FILES_H

#include <tessera/connexion/record.h>

enum { LARGEST_LOG = 64 << 20, LARGEST_DEAL = 64 << 10 };

/* Release the record with tessera_cx_record_free. */
TesseraStatus log_load(const char *path, TesseraCxRecord *record, TesseraError *error);
TesseraStatus deal_load(const char *path, TesseraCxDeal *deal, TesseraError *error);

/* Fails if a log plainly could not be saved there, so that no game is played for nothing. */
TesseraStatus log_check_path(const char *path, TesseraError *error);

#endif
