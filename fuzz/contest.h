/* What the targets for the two contest formats share. */
#ifndef FUZZ_CONTEST_H
#define FUZZ_CONTEST_H

#include "fuzz.h"
#include "support/case_reading.h"

/* Asserts that every reader and way of cutting up the text agree, and gives what they read. */
const Reading *read_in_every_way(const CaseFormat *format, Word text);

#endif
