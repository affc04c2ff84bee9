#ifndef BENCH_RIICHI_LOGS_NETWORK_FILE_H
#define BENCH_RIICHI_LOGS_NETWORK_FILE_H

#include <stdlib.h>

#include "cli/report.h"
#include "riichi/network_file.h"

/* Exits if it cannot be read. */
static inline TesseraRiNetwork *network_of_file(const char *path) {
    TesseraError error;
    TesseraRiNetwork *network;
    if (riichi_network_read(path, &network, &error) != TESSERA_OK)
        exit(report_failure(path, &error));
    return network;
}

#endif
