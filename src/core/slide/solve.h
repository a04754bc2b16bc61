/* Chooses how to solve a sliding board: the shortest way where that can be proven in time, and
 * otherwise a short one. The smallest boards go to breadth-first search, and the rest to the
 * searches in searches.h. */
#ifndef CORE_SLIDE_SOLVE_H
#define CORE_SLIDE_SOLVE_H

#include "base/budget.h"
#include "core/slide/board.h"
#include "core/slide/patterns.h"

enum {
    SLIDE_SOLVER_MEMORY = 160 << 20,
    SLIDE_PROOF_MAX_CELLS = PLACEMENT_MAX_CELLS,
    SLIDE_BFS_MAX_CELLS = 10,
};

enum slide_effort {
    EFFORT_PLAY,     /* a fixed amount of work, of about a tenth of a second */
    EFFORT_ALL_TIME, /* as much as the budget's time allows */
    EFFORT_PROOF,    /* until it is proven shortest, or time runs out */
};

/* Start from {0}. It keeps the tables of the last size that it solved. */
struct slide_solver {
    bool one_thread;
    /* Optional: provides `patterns->distances` from somewhere else, such as a shared file. */
    bool (*fetch_tables)(void *context, struct patterns *patterns, const struct budget *budget);
    /* Optional: hears that no solution is shorter than `length`. */
    void (*progress)(void *context, int length, uint64_t nodes);
    void *context;

    struct patterns *patterns;
};

void slide_solver_free(struct slide_solver *solver);

/* The board is solvable. There is an answer even when time has run out. */
bool slide_solve(struct slide_solver *solver, const struct slide_board *board,
                 enum slide_effort effort, struct budget *budget, struct slide_plan *plan);

enum {
    SLIDE_REASON_BYTES = 160
};

/* Says why a board cannot be solved, and which other goals it can reach. Returns `buffer`. */
char *slide_unsolvable_reason(char buffer[SLIDE_REASON_BYTES], const struct slide_board *board,
                              bool blank_first);

/* Searches a small, solvable board breadth first. Returns false when out of budget or memory. */
bool slide_bfs(const struct slide_board *board, struct budget *budget, struct slide_plan *plan);

#endif
