/* What the words of a grid mean as a sliding board. */
#ifndef CORE_NOTATION_SLIDE_GRID_H
#define CORE_NOTATION_SLIDE_GRID_H

#include "core/notation/grid.h"
#include "core/notation/notes.h"
#include "core/slide/board.h"

/* From rows that are cut, just as they stand. */
bool slide_from_grid(struct grid grid, struct slide_board *board, struct problem *problem);

/* From the uncut rows of a line with `/`. */
bool slide_from_slashes(struct grid grid, struct slide_board *board, struct notes *notes,
                        struct problem *problem);

/* From a run of uncut lines. On failure the grid is left without its titles. */
bool slide_from_run(struct grid *grid, struct slide_board *board, struct notes *notes,
                    struct problem *problem);

/* A whole square board on one uncut row. `label` is the number before it, or -1. */
bool slide_from_square(struct grid_row *row, struct slide_board *board, int *label,
                       struct problem *problem);

/* A game ID of Simon Tatham's Fifteen: 3x2:1,5,0,4,3,2. `scratch` is overwritten. */
bool slide_from_game_id(struct word id, long line, struct grid_row *scratch,
                        struct slide_board *board, struct problem *problem);

#endif
