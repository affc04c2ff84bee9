/* The learned evaluation that the engine plays with. A network never changes once loaded, so any
 * number of engines on any threads may share one.
 *
 *     TesseraCxNetwork *network;
 *     if (tessera_cx_network_load(bytes, length, &network, &error) != TESSERA_OK) return;
 *     tessera_cx_engine_create(&(TesseraCxEngineOptions){.network = network}, &engine, &error);
 */
#ifndef TESSERA_CONNEXION_NETWORK_H
#define TESSERA_CONNEXION_NETWORK_H

#include <tessera/base.h>

typedef struct TesseraCxNetwork TesseraCxNetwork;

/* The network that is built into the library. */
TESSERA_API TesseraStatus tessera_cx_network_builtin(TesseraCxNetwork **network,
                                                     TesseraError *error);

/* Reads the bytes of a file made by `tessera connexion train`. A damaged file is refused. */
TESSERA_API TesseraStatus tessera_cx_network_load(const void *bytes, size_t length,
                                                  TesseraCxNetwork **network, TesseraError *error);

TESSERA_API void tessera_cx_network_free(TesseraCxNetwork *network);

#endif
