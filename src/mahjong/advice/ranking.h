/* Putting the choices in order, and saying why the first is best. */
#ifndef TSR_MAHJONG_ADVICE_RANKING_H
#define TSR_MAHJONG_ADVICE_RANKING_H

#include <tessera/mahjong/advice.h>

void tsr_rank_choices(TesseraMjAdvice *advice);

#endif
