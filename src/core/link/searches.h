/* The two searches that solve.c runs by turns. A beam finds wins that a depth-first search would
 * take for ever to reach, but only the exhaustive search can prove every loss. */
#ifndef CORE_LINK_SEARCHES_H
#define CORE_LINK_SEARCHES_H

#include "core/link/solve.h"

/* After each move, the beam (beam.c) keeps the positions with most pairs open and kinds gone, and
 * with the fewest last tiles of a kind walled in. It says LINK_LOST only if it was wide enough to
 * drop nothing. `salt` breaks ties. */
enum link_verdict link_beam(const struct link_board *board, enum link_shift shift, int width,
                            uint64_t salt, struct budget *budget, struct link_plan *plan);
int link_beam_widest(size_t memory);

/* The exhaustive search (exhaust.c) tries every order of moves. It remembers lost positions, so a
 * run that used up its budget is not wasted. link_exhaust_new returns NULL when out of memory. */
struct link_exhaust *link_exhaust_new(enum link_shift shift, size_t memory);
void link_exhaust_free(struct link_exhaust *exhaust);
enum link_verdict link_exhaust_run(struct link_exhaust *exhaust, const struct link_board *board,
                                   struct budget *budget, struct link_plan *plan);

#endif
