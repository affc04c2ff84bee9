/* Requests to the server: a path, a newline and a body. */
#include <sys/socket.h>
#include <unistd.h>

#include "api/api.h"
#include "fuzz.h"

static void call(const Command *command, Word body) {
    /* A client that has hung up cancels a long search, which would teach the fuzzer nothing. */
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    close(sockets[1]);

    Jobs jobs = {.lock = PTHREAD_MUTEX_INITIALIZER};
    ServerJob job = {.socket = sockets[0]};
    json_t *reply = NULL;
    TesseraError error;
    TesseraStatus status = api_call(command, body.start, body.length, &jobs, &job, &reply, &error);
    if (status != TESSERA_CANCELLED && succeeded(status, &error)) free(dump_reply(reply));
    assert_null(jobs.oldest);
    close(sockets[0]);
}

void fuzz_one(Word input) {
    Word line = take_until(&input, '\n');
    char *path = strndup(line.start, line.length);
    const Command *command = api_find(path);
    if (command) call(command, input);
    free(path);
}
