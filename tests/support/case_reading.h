/* Reading a whole file of cases in each of the ways that must agree. */
#ifndef TESTS_SUPPORT_CASE_READING_H
#define TESTS_SUPPORT_CASE_READING_H

#include "base/case_file.h"

enum { MOST_READ_CASES = 1024, LARGEST_CASE = 64 };

typedef enum { BY_GENERAL, BY_PORTABLE, BY_FASTEST, STRICTLY } ReaderChoice;

typedef struct {
    ReaderChoice reader;
    size_t first_chunk, later_chunks; /* the bytes that each read gives; 0 for all that fit */
    size_t batch;                     /* 0 for as many as possible */
} Manner;

typedef struct {
    size_t count;
    TesseraError error; /* all zero for a sound file */
    _Alignas(uint64_t) char cases[MOST_READ_CASES * LARGEST_CASE];
} Reading;

void read_cases(const CaseFormat *format, const char *text, size_t length, Manner manner,
                Reading *reading);

/* The same cases, and the same fault at the same place. */
void assert_same_reading(const CaseFormat *format, const Reading *a, const Reading *b);

#endif
