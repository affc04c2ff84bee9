#ifndef APP_RIICHI_NETWORK_FILE_H
#define APP_RIICHI_NETWORK_FILE_H

#include <tessera/riichi/engine.h>

/* The caller frees it with tessera_ri_network_free. */
TesseraStatus riichi_network_read(const char *path, TesseraRiNetwork **network,
                                  TesseraError *error);

#endif
