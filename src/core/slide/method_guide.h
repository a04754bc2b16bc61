/* Keeps to one step of the method while a player moves, rightly or not. */
#ifndef CORE_SLIDE_METHOD_GUIDE_H
#define CORE_SLIDE_METHOD_GUIDE_H

#include "core/slide/method.h"

/* Start from {0}. */
struct method_guide {
    struct slide_board board;
    struct method_step step; /* with the moves that are left; none once the board is solved */
    int steps_begun;
    int slips; /* so many of those moves only take back ones that spoiled finished work */
};

/* Catches up with the board, best after every move. The step stays until it is done, unless the
 * board has jumped, or finished work has been spoiled for more than a few moves. */
void method_guide_follow(struct method_guide *guide, const struct slide_board *board);

#endif
