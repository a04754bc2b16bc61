/* Beam search for a win: after each move, keep the positions with most pairs open and kinds gone,
 * and with the fewest last tiles of a kind walled in. */
#ifndef CORE_LINK_SEARCHES_H
#define CORE_LINK_SEARCHES_H

#include "core/link/solve.h"

int link_beam_widest(size_t memory);

/* LINK_LOST only if the beam was wide enough to drop nothing. `salt` breaks ties. */
enum link_verdict link_beam(const struct link_board *board, enum link_shift shift, int width,
                            uint64_t salt, struct budget *budget, struct link_plan *plan);

/* Depth-first search of every order of moves. It remembers lost positions between runs, so a run
 * that ran out of budget is not wasted. */
struct link_exhaust;

/* NULL when out of memory. */
struct link_exhaust *link_exhaust_new(enum link_shift shift, size_t memory);
void link_exhaust_free(struct link_exhaust *exhaust);

enum link_verdict link_exhaust_run(struct link_exhaust *exhaust, const struct link_board *board,
                                   struct budget *budget, struct link_plan *plan);

#endif
