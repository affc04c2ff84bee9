/* From a request's path and body to a command's reply. Nothing here knows of HTTP. */
#ifndef APP_API_API_H
#define APP_API_API_H

#include "api/jobs.h"
#include "cli/command.h"

/* The command at /api/GROUP/NAME, or NULL. */
const Command *api_find(const char *path);

/* `job` needs only its name and socket. */
TesseraStatus api_call(const Command *command, const char *body, size_t length, Jobs *jobs,
                       ServerJob *job, json_t **reply, TesseraError *error);

#endif
