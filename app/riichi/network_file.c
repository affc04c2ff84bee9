#include "riichi/network_file.h"

#include <stdlib.h>

#include "os/files.h"

enum { LARGEST_NETWORK = 4 << 20 };

TesseraStatus riichi_network_read(const char *path, TesseraRiNetwork **network,
                                  TesseraError *error) {
    FileContents file;
    TesseraStatus status = file_read(path, LARGEST_NETWORK, &file, error);
    if (status == TESSERA_OK)
        status = tessera_ri_network_create(file.bytes, file.length, network, error);
    free(file.bytes);
    return status;
}
