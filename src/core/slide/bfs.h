/* Breadth-first search over whole boards: exact, and only for small ones. */
#ifndef CORE_SLIDE_BFS_H
#define CORE_SLIDE_BFS_H

#include "base/budget.h"
#include "core/slide/board.h"

enum {
    SLIDE_BFS_MAX_CELLS = 10
};

/* The board is solvable. False when out of budget or memory. */
bool slide_bfs(const struct slide_board *board, struct budget *budget, struct slide_plan *plan);

#endif
