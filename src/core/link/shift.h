/* Takes a pair, and lets the other tiles close up. Every shift is a row in one table, which says
 * how the tiles of each row are packed, and then how those of each column are. */
#ifndef CORE_LINK_SHIFT_H
#define CORE_LINK_SHIFT_H

#include "core/link/board.h"

enum link_shift {
    SHIFT_NONE,
    SHIFT_DOWN,
    SHIFT_UP,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_APART_ROWS,
    SHIFT_MIDDLE_ROW,
    SHIFT_APART_COLUMNS,
    SHIFT_MIDDLE_COLUMN,
    SHIFT_SHEAR_ROWS,
    SHIFT_SHEAR_COLUMNS,
    SHIFT_OUTWARD,
    SHIFT_INWARD,
    SHIFT_COUNT,
};

extern const char *const link_shift_names[SHIFT_COUNT];

/* A trail tells for each tile which cell it was on when the trail started. */
struct link_trail {
    struct cell origin[LINK_ROWS][LINK_COLUMNS];
};

void link_trail_start(struct link_trail *trail);

/* Removes two tiles and shifts the rest. `trail` may be NULL. */
void link_take(struct link_board *board, struct link_pair pair, enum link_shift shift,
               struct link_trail *trail);

/* Whether every move of the plan is legal, and the last leaves no tile. */
bool link_plan_wins(const struct link_board *board, enum link_shift shift,
                    const struct link_plan *plan);

#endif
