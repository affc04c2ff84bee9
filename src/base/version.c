#include "base/cpu.h"

const char *tessera_version(void) {
    return TESSERA_VERSION;
}

const char *tessera_path_name(TesseraPath path) {
    return tsr_use_avx2(path) ? "avx2" : "portable";
}
