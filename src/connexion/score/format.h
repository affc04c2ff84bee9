/* The scoring problem's file format. */
#ifndef TSR_CONNEXION_SCORE_FORMAT_H
#define TSR_CONNEXION_SCORE_FORMAT_H

#include <tessera/connexion/score.h>

#include "base/case_file.h"

enum { CX_CONTEST_MOST_CASES = 1000, CX_CONTEST_MOST_COPIES = 4 };

extern const CaseFormat tsr_cx_score_format;

CleanReader tsr_cx_read_clean;
CleanReader tsr_cx_read_clean_avx2;

#endif
