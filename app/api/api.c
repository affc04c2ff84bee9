#include "api/api.h"

#include <string.h>

#include "api/mahjong_tiles.h"

static bool is_served_at(const Command *command, const char *path) {
    if (!command->reply) return false;
    char own[64];
    snprintf(own, sizeof own, "/api/%s/%s", command->group, command->name);
    return strcmp(own, path) == 0;
}

const Command *api_find(const char *path) {
    for (const Command *const *entry = all_commands; *entry; entry++)
        if (is_served_at(*entry, path)) return *entry;
    return is_served_at(&mahjong_tiles_route, path) ? &mahjong_tiles_route : NULL;
}

static const Option *find_option(const Command *command, const char *field) {
    for (const Option *option = command->options; option->name; option++) {
        char name[FIELD_NAME_SIZE];
        option_field_name(option, name);
        if (strcmp(name, field) == 0) return option;
    }
    return NULL;
}

static TesseraStatus check_field(const Command *command, const char *field, const json_t *value,
                                 TesseraError *error) {
    for (const char *const *input = command->inputs; *input; input++)
        if (strcmp(*input, field) == 0) return TESSERA_OK;
    const Option *option = find_option(command, field);
    if (!option)
        return FAIL_FIELD(error, field, "%s %s has no such field", command->group, command->name);
    if (option->local) return FAIL_FIELD(error, field, "this is for the command line only");
    if (json_is_null(value)) return TESSERA_OK;
    if (!option->value && !json_is_boolean(value))
        return FAIL_FIELD(error, field, "expected true or false");
    if (option->repeats && !json_is_array(value))
        return FAIL_FIELD(error, field, "expected an array");
    return TESSERA_OK;
}

static TesseraStatus check_fields(const Command *command, json_t *fields, TesseraError *error) {
    if (!json_is_object(fields))
        return FAIL(error, TESSERA_BAD_INPUT, "the body must be a JSON object");
    const char *field;
    const json_t *value;
    json_object_foreach(fields, field, value) TRY(check_field(command, field, value, error));
    return TESSERA_OK;
}

static TesseraStatus run_job(const Command *command, const json_t *fields, Jobs *jobs,
                             ServerJob *job, json_t **reply, TesseraError *error) {
    job->thinks = find_option(command, "time") != NULL;
    TRY(job_begin(jobs, job, error));
    TesseraStatus status =
        command->reply(&(Args){.fields = fields, .watch = job_watch(job)}, reply, error);
    job_end(job);
    return status == TESSERA_CANCELLED ? job_explain_cancel(job, error) : status;
}

TesseraStatus api_call(const Command *command, const char *body, size_t length, Jobs *jobs,
                       ServerJob *job, json_t **reply, TesseraError *error) {
    json_error_t fault;
    json_t *fields = json_loadb(body, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (!fields)
        return FAIL_AT(error, (uint64_t)max_int(fault.line, 0), (uint64_t)max_int(fault.column, 0),
                       "the body is not JSON: %s", fault.text);
    TesseraStatus status = check_fields(command, fields, error);
    if (status == TESSERA_OK) status = run_job(command, fields, jobs, job, reply, error);
    json_decref(fields);
    return status;
}
