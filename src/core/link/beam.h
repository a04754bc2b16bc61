/* Beam search for a win: after each move, keep the positions with most pairs open and kinds gone,
 * and with the fewest last tiles of a kind walled in. */
#ifndef CORE_LINK_BEAM_H
#define CORE_LINK_BEAM_H

#include "core/link/solve.h"

int link_beam_widest(size_t memory);

/* LINK_LOST only if the beam was wide enough to drop nothing. `salt` breaks ties. */
enum link_verdict link_beam(const struct link_board *board, enum link_shift shift, int width,
                            uint64_t salt, struct budget *budget, struct link_plan *plan);

#endif
