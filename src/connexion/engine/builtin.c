#include <tessera/connexion/network.h>

/* default.net, which the build turns into an array. */
extern const unsigned char tsr_builtin_network[];
extern const size_t tsr_builtin_network_size;

TesseraStatus tessera_cx_network_builtin(TesseraCxNetwork **network, TesseraError *error) {
    return tessera_cx_network_load(tsr_builtin_network, tsr_builtin_network_size, network, error);
}
