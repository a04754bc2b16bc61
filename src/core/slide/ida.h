/* Iterative-deepening A* on pattern tables: the shortest solution, for up to 16 cells. */
#ifndef CORE_SLIDE_IDA_H
#define CORE_SLIDE_IDA_H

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

#endif
