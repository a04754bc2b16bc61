/* Short cuts for the exhaustive search. They rest on the fact that taking a pair never closes a
 * path, so all of them are unsound once tiles shift. */
#ifndef CORE_LINK_CUTS_H
#define CORE_LINK_CUTS_H

#include "core/link/board.h"

/* Pairs known to lose. A pair that loses at a position loses at every position after it. */
struct link_bans {
    uint64_t bits[LINK_ROWS * LINK_COLUMNS][LINK_ROWS * LINK_COLUMNS / 64];
};

static inline bool link_is_banned(const struct link_bans *bans, struct link_pair pair)
{
    int to = cell_number(pair.to);
    return bans->bits[cell_number(pair.from)][to / 64] >> to % 64 & 1;
}

static inline void link_toggle_ban(struct link_bans *bans, struct link_pair pair)
{
    int to = cell_number(pair.to);
    bans->bits[cell_number(pair.from)][to / 64] ^= (uint64_t)1 << to % 64;
}

/* Takes every kind that can be cleared whole, which cannot hurt, and adds the moves to `plan`. */
void link_clear_whole_kinds(struct link_board *board, struct link_plan *plan);

/* Whether even an easier game gets stuck, in which a tile may leave alone as soon as it reaches a
 * cell where its kind is or was. */
bool link_is_hopeless(const struct link_board *board, const struct link_bans *bans);

#endif
