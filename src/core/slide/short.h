/* Short solutions at any size. On a large board, one beam sweeps all the tiles to near their homes;
 * then beams finish one outer row or column after another, until the rest is small enough for one
 * beam to solve. */
#ifndef CORE_SLIDE_SHORT_H
#define CORE_SLIDE_SHORT_H

#include "base/budget.h"
#include "core/slide/board.h"

/* The board is solvable. Does a fixed amount of work, or with `use_all_time` as much as the
 * budget's time allows. If time runs out or the beams stall, the answer is row by row. */
bool slide_solve_short(const struct slide_board *board, const struct budget *budget,
                       bool use_all_time, bool two_threads, struct slide_plan *plan);

#endif
