#define _DEFAULT_SOURCE /* for wait4 */
#include "timed_run.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include "base/clock.h"

extern char **environ;

static _Noreturn void give_up(const char *subject, const char *cause) {
    fprintf(stderr, "%s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

RunCost timed_run(const char *command, bool portable, FILE *input, FILE *output) {
    wordexp_t words;
    if (wordexp(command, &words, WRDE_NOCMD) != 0 || words.we_wordc == 0)
        give_up(command, "expected a program and its arguments; put pipes inside sh -c '...'");
    setenv("TESSERA_PORTABLE", portable ? "1" : "", true);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (input) {
        lseek(fileno(input), 0, SEEK_SET);
        posix_spawn_file_actions_adddup2(&files, fileno(input), STDIN_FILENO);
    }
    lseek(fileno(output), 0, SEEK_SET);
    if (ftruncate(fileno(output), 0) != 0) give_up("a scratch file", strerror(errno));
    posix_spawn_file_actions_adddup2(&files, fileno(output), STDOUT_FILENO);

    pid_t child;
    struct rusage usage;
    double start = now_ms();
    int status = posix_spawnp(&child, words.we_wordv[0], &files, NULL, words.we_wordv, environ);
    if (status != 0) give_up(command, strerror(status));
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) give_up(command, "it failed");
    RunCost cost = {now_ms() - start, (double)usage.ru_maxrss / 1024};

    posix_spawn_file_actions_destroy(&files);
    wordfree(&words);
    return cost;
}

FILE *scratch_file(void) {
    FILE *file = tmpfile();
    if (!file) give_up("a scratch file", strerror(errno));
    return file;
}

static FILE *reopen_at_start(FILE *file) {
    lseek(fileno(file), 0, SEEK_SET);
    FILE *copy = fdopen(dup(fileno(file)), "r");
    if (!copy) give_up("a scratch file", strerror(errno));
    return copy;
}

bool same_answers(FILE *a, FILE *b) {
    FILE *first = reopen_at_start(a), *second = reopen_at_start(b);
    bool same = true;
    for (int found = 1; same && found == 1;) {
        char word[32] = "", other[32] = "";
        found = fscanf(first, "%31s", word);
        same = fscanf(second, "%31s", other) == found && strcmp(word, other) == 0;
    }
    fclose(first);
    fclose(second);
    return same;
}
