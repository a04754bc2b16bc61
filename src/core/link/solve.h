/* Decides whether a Link-Up position can be won, and never guesses: a win comes with its moves, and
 * a loss is proved. Two searches (searches.h) take turns, each with more to spend than before. */
#ifndef CORE_LINK_SOLVE_H
#define CORE_LINK_SOLVE_H

#include "base/budget.h"
#include "core/link/shift.h"

enum link_verdict {
    LINK_UNKNOWN, /* out of budget, or of memory */
    LINK_WINNABLE,
    LINK_LOST,
};

enum {
    LINK_SOLVER_MEMORY = 24 << 20,
    /* The fixed work of play and of `solve` without --time: some seconds at most. */
    LINK_SOLVER_NODES = 4000000,
};

/* A memory keeps the positions that searches proved lost, for later ones. Start from {0}. */
struct link_memory {
    struct link_exhaust *exhaust;
    enum link_shift shift;
    int width, height;
};

void link_memory_free(struct link_memory *memory);

/* Both fill `plan` when the verdict is LINK_WINNABLE. The second starts from nothing. */
enum link_verdict link_solve_with(struct link_memory *memory, const struct link_board *board,
                                  enum link_shift shift, struct budget *budget,
                                  struct link_plan *plan);
enum link_verdict link_solve(const struct link_board *board, enum link_shift shift,
                             struct budget *budget, struct link_plan *plan);

/* Finds the legal pair that leaves the most pairs open, with no promise that it wins. */
bool link_likeliest_pair(const struct link_board *board, enum link_shift shift,
                         struct link_pair *pair);

#endif
