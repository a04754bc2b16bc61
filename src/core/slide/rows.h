/* Finishes a board one outer row or column at a time. Long, but instant and certain. */
#ifndef CORE_SLIDE_ROWS_H
#define CORE_SLIDE_ROWS_H

#include "core/slide/board.h"

/* Adds the moves to `plan`. The board is solvable. False only if the plan fills up. */
bool slide_row_by_row(const struct slide_board *board, struct slide_plan *plan);

#endif
