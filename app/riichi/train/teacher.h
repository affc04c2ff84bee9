/* The exact search as a teacher. A rollout sees one turn, so what tells two early discards apart
 * reaches them only through the values of every turn between, and fades on the way. The search sees
 * to the hand's end, and has no luck. */
#ifndef APP_RIICHI_TRAIN_TEACHER_H
#define APP_RIICHI_TRAIN_TEACHER_H

#include "riichi/train/players.h"
#include "riichi/train/sample.h"

/* Now and then, at a quiet table, gives `sink` the gaps between the last thought's close discards. */
void sample_exact_values(Players *players, SampleSink sink);

#endif
