/* Numbers the ways in which a few tiles and the blank can stand on a board of up to 16 cells.
 *
 * A placement is a slot and an order. The slot is the set of cells that the tiles are on, with the
 * region between them that holds the blank. The order says which tile is on which of those cells.
 * Moving any other tile changes neither. */
#ifndef CORE_SLIDE_PLACEMENT_H
#define CORE_SLIDE_PLACEMENT_H

#include "base/numbers.h"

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

struct placement {
    uint16_t cells, order, slot;
};

struct placements {
    int width, height, tiles, orders;
    uint16_t set_of_cells[1 << PLACEMENT_MAX_CELLS];
    uint16_t slot_of_set[PLACEMENT_MAX_SETS][PLACEMENT_MAX_CELLS]; /* by the blank's cell */
    /* The order after the tile in one place of it goes to another. */
    uint16_t reordered[PLACEMENT_MAX_TILES][PLACEMENT_MAX_TILES][PLACEMENT_MAX_ORDERS];
    uint16_t neighbours[PLACEMENT_MAX_CELLS]; /* a bit for each cell beside this one */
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

/* After the tile on `from` slides into the blank on `to`. */
static inline struct placement placements_slide(const struct placements *placements,
                                                struct placement before, int from, int to)
{
    uint32_t cells = before.cells ^ 1U << from ^ 1U << to;
    uint16_t order = before.order;
    if (from - to != 1 && to - from != 1)
        order =
            placements->reordered[place_among(before.cells, from)][place_among(cells, to)][order];
    return (struct placement){(uint16_t)cells, order,
                              (uint16_t)placements_slot(placements, cells, from)};
}

/* From 0 to placements_count. */
static inline size_t placements_number(const struct placements *placements,
                                       struct placement placement)
{
    return (size_t)placement.slot * (size_t)placements->orders + placement.order;
}

/* The number of an order of distinct tiles; 0 if they rise. */
int placements_order(const uint8_t *tiles, int count);

#endif
