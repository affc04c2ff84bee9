/* What a ready hand waits on, and what that pays. */
#ifndef TSR_MAHJONG_ADVICE_WINS_H
#define TSR_MAHJONG_ADVICE_WINS_H

#include "mahjong/advice/line.h"
#include "mahjong/advice/node.h"
#include "mahjong/advice/payoff.h"

/* Fills in the node's `ready`, `wait` and `payoff`, and gives the types that it wins on. */
static inline TesseraMjTypes find_wins(Payoffs *payoffs, const Line *line, Aims aims, bool riichi,
                                       Node *node) {
    TesseraMjTypes winning = 0;
    int reds = 0;
    for (Fit places = line->now.reds; places; places &= places - 1)
        reds++;
    for (const Aim *aim = aims.aims; aim < aims.aims + aims.count; aim++) {
        if (aim->distance > 1) continue;
        int type = lowest_bit(aim->fit), copies = line->live[type];
        if (!copies) continue;
        node->ready = true;
        Lanes payoff = tsr_payoff(payoffs, aim->target, type, reds, riichi);
        if (payoff[0] == 0) continue;
        node->wait += copies;
        node->payoff += payoff[0] * (float)(copies - 1) + payoff[line->now.live_reds >> type & 1];
        winning |= type_bit(type);
    }
    return winning;
}

#endif
