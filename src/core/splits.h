/* How a sliding game went, row by row. Only the line of play counts: moves that were undone do not,
 * but their time does. */
#ifndef CORE_SPLITS_H
#define CORE_SPLITS_H

#include "core/game.h"

/* From the end of the one before, until its rows and all above are first in order. */
struct split {
    int first_row, last_row; /* from 0; only the last two rows are a split together */
    int moves;
    int64_t time;
    int method_moves; /* from the position in which the player began it */
};

struct splits {
    int count;
    struct split items[SLIDE_MAX_SIDE];
    struct split whole;
    int runs; /* the moves, when those that go on the same way count as one */
};

/* The game is won. */
void splits_of(const struct game *game, struct splits *splits);

#endif
