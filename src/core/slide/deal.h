/* Deals scrambles that are solvable, are not solved, and have the blank in the last cell. A seed
 * must give the same board for ever, so no draw from the generator may change. */
#ifndef CORE_SLIDE_DEAL_H
#define CORE_SLIDE_DEAL_H

#include "core/slide/board.h"

enum {
    SLIDE_MAX_WALK = 10000000
};

/* Every such board is equally likely. */
struct slide_board slide_deal_uniform(int width, int height, uint64_t seed);

/* Makes random slides, none undoing the one before, then walks the blank home. */
struct slide_board slide_deal_walk(int width, int height, int slides, uint64_t seed);

#endif
