/* tessera-serve PORT: the program that `tessera serve` runs. */
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "base/text.h"
#include "cli/report.h"
#include "cli/startup.h"
#include "server/http.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* Left alone, glibc keeps a heap for each of many threads, and holds on to a search's tables. */
static void keep_memory_flat(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

int main(int argc, char **argv) {
    prepare_process();
    uint64_t port = 0;
    if (argc != 2 || !tsr_word_number((Word){argv[1], strlen(argv[1])}, UINT16_MAX, &port))
        return usage_failure("this program is a part of 'tessera serve'; run that instead");
    keep_memory_flat();
    json_object_seed(0);

    /* Blocked before any thread starts, so that only the sigwait below takes them. */
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    signal(SIGPIPE, SIG_IGN);

    Server server;
    if (!server_start(&server, (int)port))
        return plain_failure("cannot listen on port %d: %s; choose another with --port", (int)port,
                             strerror(errno));
    printf("Tessera is at http://127.0.0.1:%d/ (Ctrl-C stops it)\n", server.port);
    fflush(stdout);
    int received;
    sigwait(&stops, &received);
    server_stop(&server);
    return EXIT_OK;
}
