/* Deals and shuffles boards that can be won. It first tries plain shuffles, and keeps one that
 * random play wins. Failing that, it builds the board round a game that it plays forward.
 *
 * A seed must give the same board for ever, so nothing here calls the solver, and no constant or
 * draw from the generator may change. */
#ifndef CORE_LINK_DEAL_H
#define CORE_LINK_DEAL_H

#include "core/link/shift.h"

/* Gives the tiles of an outline their kinds, pair by pair in turn, and shuffles them. */
void link_deal(struct link_board *outline, int kinds, enum link_shift shift, uint64_t seed,
               struct link_plan *proof);

/* Rearranges the tiles on the cells they occupy. Every kind has an even number of tiles. */
void link_shuffle(struct link_board *board, enum link_shift shift, uint64_t seed,
                  struct link_plan *proof);

#endif
