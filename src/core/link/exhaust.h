/* Depth-first search of every order of moves. It remembers lost positions between runs, so a run
 * that ran out of budget is not wasted. */
#ifndef CORE_LINK_EXHAUST_H
#define CORE_LINK_EXHAUST_H

#include "core/link/solve.h"

struct link_exhaust;

/* NULL when out of memory. */
struct link_exhaust *link_exhaust_new(enum link_shift shift, size_t memory);
void link_exhaust_free(struct link_exhaust *exhaust);

enum link_verdict link_exhaust_run(struct link_exhaust *exhaust, const struct link_board *board,
                                   struct budget *budget, struct link_plan *plan);

#endif
