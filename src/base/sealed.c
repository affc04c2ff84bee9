#include "base/sealed.h"

#include <string.h>

enum { MAGIC_SIZE = 8, VERSION_AT = 8, PAYLOAD_SIZE_AT = 12, CHECKSUM_AT = 16 };

/* FNV-1a. */
static uint64_t payload_checksum(const uint8_t *file, size_t size) {
    uint64_t sum = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ file[SEAL_SIZE + i]) * 0x100000001B3U;
    return sum;
}

void tsr_seal(const SealedFormat *format, uint8_t *file) {
    memcpy(file, format->magic, MAGIC_SIZE);
    store_little_endian(file + VERSION_AT, 4, format->version);
    store_little_endian(file + PAYLOAD_SIZE_AT, 4, format->payload_size);
    store_little_endian(file + CHECKSUM_AT, 8, payload_checksum(file, format->payload_size));
}

TesseraStatus tsr_check_seal(const SealedFormat *format, const uint8_t *file, size_t length,
                             TesseraError *error) {
    if (length < SEAL_SIZE || memcmp(file, format->magic, MAGIC_SIZE) != 0)
        return FAIL(error, TESSERA_BAD_INPUT, "not a Tessera %s", format->noun);
    unsigned version = (unsigned)load_little_endian(file + VERSION_AT, 4);
    bool earlier = format->earlier_size && version + 1 == format->version;
    if (version != format->version && !earlier)
        return FAIL(error, TESSERA_BAD_INPUT,
                    "this %s has format version %u, and this Tessera reads version %u",
                    format->noun, version, (unsigned)format->version);
    size_t size = earlier ? format->earlier_size : format->payload_size,
           expected = SEAL_SIZE + size;
    if (length != expected)
        return FAIL(error, TESSERA_BAD_INPUT, "damaged %s: %zu bytes where %zu belong",
                    format->noun, length, expected);
    if (load_little_endian(file + PAYLOAD_SIZE_AT, 4) != size ||
        load_little_endian(file + CHECKSUM_AT, 8) != payload_checksum(file, size))
        return FAIL(error, TESSERA_BAD_INPUT, "damaged %s: its checksum is wrong", format->noun);
    return TESSERA_OK;
}
