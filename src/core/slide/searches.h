/* The two searches that solve.c chooses between. Both take solvable boards.
 *
 * ida.c finds the shortest solution for up to 16 cells, by iterative-deepening A* on pattern
 * tables. short.c finds a short one at any size. On a large board, one beam sweeps all the tiles to
 * near their homes. Then beams finish one outer row or column after another, until the rest is
 * small enough for one beam to solve. */
#ifndef CORE_SLIDE_SEARCHES_H
#define CORE_SLIDE_SEARCHES_H

#include "core/slide/board.h"
#include "core/slide/patterns.h"

/* The board has the size of the patterns, which are built. No solution is shorter than this. */
int ida_lower_bound(const struct patterns *patterns, const struct slide_board *board);

enum ida_result {
    IDA_FOUND,
    IDA_NONE,
    IDA_STOPPED
};

/* One round: looks for a solution of `length` moves, where there is no shorter one. Only time stops
 * it, and it adds its nodes to the budget. Threads make no difference to what it finds. */
enum ida_result ida_search(const struct patterns *patterns, const struct slide_board *board,
                           int length, bool two_threads, struct budget *budget,
                           struct slide_plan *plan);

/* Does a fixed amount of work, or with `use_all_time` as much as the budget's time allows. If time
 * runs out or the beams stall, the answer is row by row. */
bool slide_solve_short(const struct slide_board *board, const struct budget *budget,
                       bool use_all_time, bool two_threads, struct slide_plan *plan);

#endif
