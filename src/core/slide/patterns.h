/* Additive pattern tables give a lower bound for a board of up to 16 cells. The tiles are split
 * into groups. For every placement of a group, a table has the fewest moves of its own tiles that
 * bring it home, and the bound is their sum.
 *
 * A placement is a slot and an order. The slot is the set of cells that the tiles are on, with the
 * region between them that holds the blank. The order says which tile is on which of those cells.
 * Moving any other tile changes neither.
 *
 * A slide takes a group one move nearer or one further, so the bit of value 2 in each distance is
 * enough to follow it. Tables keep only that bit, and so fit in the processor's cache. */
#ifndef CORE_SLIDE_PATTERNS_H
#define CORE_SLIDE_PATTERNS_H

#include "base/budget.h"
#include "base/numbers.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    PATTERN_COUNT = 3,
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

static inline int placements_slot(const struct placements *placements, uint32_t cells, int blank)
{
    return placements->slot_of_set[placements->set_of_cells[cells]][blank];
}

/* Returns where the tile on `cell` comes among `cells`, in reading order. */
static inline int place_among(uint32_t cells, int cell)
{
    return count_bits(cells & ((1U << cell) - 1));
}

/* Returns the placement after the tile on `from` slides into the blank on `to`. */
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

/* Numbers all the placements from 0, without gaps. */
static inline size_t placements_number(const struct placements *placements,
                                       struct placement placement)
{
    return (size_t)placement.slot * (size_t)placements->orders + placement.order;
}

/* The number of an order of distinct tiles; 0 if they rise. */
int placements_order(const uint8_t *tiles, int count);

struct pattern {
    struct placements *placements; /* NULL if the group is empty */
    uint32_t home;                 /* a bit for each cell; tile n is at home on cell n - 1 */
    size_t offset;                 /* of its table among the distances */
    struct pattern_builder *builder;
};

struct patterns {
    int width, height;
    struct pattern groups[PATTERN_COUNT];
    size_t size;              /* of all the distances, in bytes */
    const uint8_t *distances; /* NULL until they are built, or set by the caller */
    uint8_t *own_distances;
};

/* The board has up to 16 cells, and is no wider than high. Returns NULL when out of memory. */
struct patterns *patterns_new(int width, int height);
void patterns_free(struct patterns *patterns);

/* Returns false when out of time or memory. A later call carries on from there. */
bool patterns_build(struct patterns *patterns, const struct budget *budget, bool two_threads);

/* The tables have to be built. This is slow, because it walks all the way home. */
int patterns_distance(const struct patterns *patterns, int group, struct placement placement);

/* The distance of a placement that is one slide from another at `distance`. */
static inline int patterns_distance_beside(const struct patterns *patterns, int group,
                                           struct placement placement, int distance)
{
    const struct pattern *pattern = &patterns->groups[group];
    size_t number = placements_number(pattern->placements, placement);
    int bit = patterns->distances[pattern->offset + number / 8] >> number % 8 & 1;
    return distance + 1 - (((distance + 1) ^ 2 * bit) & 2);
}

#endif
