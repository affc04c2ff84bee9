#ifndef TSR_MAHJONG_TARGETS_SPLIT_H
#define TSR_MAHJONG_TARGETS_SPLIT_H

#include <tessera/mahjong/dora.h>

/* Fills in the groups of a winning hand, given its tiles and form. */
void tsr_split_into_groups(TesseraMjDoraHand *hand);

#endif
