/* What the words of a grid mean as a Link-Up board. */
#ifndef CORE_NOTATION_LINK_GRID_H
#define CORE_NOTATION_LINK_GRID_H

#include "core/link/board.h"
#include "core/notation/grid.h"
#include "core/notation/notes.h"

/* What the input called each kind, for messages. */
struct link_names {
    char of_kind[LINK_LETTERS + 1][32];
};

/* From rows that are cut. Letters keep their kinds; any other word gets a kind that no letter of
 * the board has. */
bool link_from_grid(struct grid grid, struct link_board *board, struct link_names *names,
                    struct notes *notes, struct problem *problem);

/* Turns ["ABBA", "CDDC"] into rows of characters. The grid has room for GRID_MAX_ROWS. */
bool link_spread_strings(struct grid *grid, struct notes *notes, struct problem *problem);

#endif
