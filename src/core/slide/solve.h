/* Chooses how to solve a sliding board. There is always an answer. */
#ifndef CORE_SLIDE_SOLVE_H
#define CORE_SLIDE_SOLVE_H

#include "core/budget.h"
#include "core/slide/board.h"

enum {
    SLIDE_SOLVER_MEMORY = 160 << 20,
};

struct slide_solver {
    int unused;
};
static inline void slide_solver_free(struct slide_solver *solver)
{
    (void)solver;
}

/* The board is solvable. */
bool slide_solve(struct slide_solver *solver, const struct slide_board *board,
                 struct budget *budget, struct slide_plan *plan);

#endif
