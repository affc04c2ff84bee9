/* The one piece of JSON in a log: the strings of its header. */
#ifndef TSR_CONNEXION_JSON_STRING_H
#define TSR_CONNEXION_JSON_STRING_H

#include "base/text.h"

/* Decodes a string with its quotes into `text`, which needs `quoted.length` bytes and gets a NUL.
 * False if it is malformed. */
bool tsr_decode_json_string(Word quoted, char *text);

#endif
