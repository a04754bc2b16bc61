/* Numbers the ways in which a few tiles and the blank can stand on a board of up to 16 cells.
 *
 * A placement is a slot and an order. The slot is the set of cells that the tiles are on, with the
 * region between them that holds the blank. The order says which tile is on which of those cells.
 * Moving any other tile changes neither. */
#ifndef CORE_SLIDE_PLACEMENT_H
#define CORE_SLIDE_PLACEMENT_H

#include "core/numbers.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    PLACEMENT_MAX_CELLS = 16,
    PLACEMENT_MAX_TILES = 6,
    PLACEMENT_MAX_ORDERS = 720,
    PLACEMENT_MAX_SETS = 8008, /* 16 choose 6 */
};

struct slot {
    uint16_t cells, region; /* a bit for each cell */
};

struct placements {
    int width, height, tiles, orders;
    uint16_t set_of_cells[1 << PLACEMENT_MAX_CELLS];
    uint16_t slot_of_set[PLACEMENT_MAX_SETS][PLACEMENT_MAX_CELLS]; /* by the blank's cell */
    /* The order after the tile in one place of it goes to another. */
    uint16_t reordered[PLACEMENT_MAX_TILES][PLACEMENT_MAX_TILES][PLACEMENT_MAX_ORDERS];
    struct slot *slots;
    int slot_count, slot_capacity;
};

/* NULL when out of memory. */
struct placements *placements_new(int width, int height, int tiles);
void placements_free(struct placements *placements);

static inline size_t placements_count(const struct placements *placements)
{
    return (size_t)placements->slot_count * (size_t)placements->orders;
}

static inline int placements_slot(const struct placements *placements, uint32_t cells, int blank)
{
    return placements->slot_of_set[placements->set_of_cells[cells]][blank];
}

/* Where the tile on `cell` comes among `cells`, in reading order. */
static inline int place_among(uint32_t cells, int cell)
{
    return count_bits(cells & ((1U << cell) - 1));
}

/* The number of an order of distinct tiles; 0 if they rise. */
int placements_order(const uint8_t *tiles, int count);

#endif
