#include "core/slide/solve.h"

#include "core/slide/bfs.h"
#include "core/slide/rows.h"

bool slide_solve(struct slide_solver *solver, const struct slide_board *board,
                 struct budget *budget, struct slide_plan *plan)
{
    (void)solver;
    if (slide_cells(board) <= 9 && slide_bfs(board, budget, plan))
        return true;
    slide_plan_clear(plan);
    return slide_row_by_row(board, plan);
}
