/* Additive pattern tables. The tiles are split into groups; for every placement of a group, a table
 * has the fewest moves of its own tiles that bring it home. The sum is a lower bound.
 *
 * A slide takes a group one move nearer or one further, so the bit of value 2 in each distance is
 * enough to follow it. Tables keep only that bit, and so fit in the processor's cache. */
#ifndef CORE_SLIDE_PATTERNS_H
#define CORE_SLIDE_PATTERNS_H

#include "base/budget.h"
#include "core/slide/placement.h"

enum {
    PATTERN_COUNT = 3
};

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

/* For up to 16 cells, and no wider than high. NULL when out of memory. */
struct patterns *patterns_new(int width, int height);
void patterns_free(struct patterns *patterns);

/* False when out of time or memory. A later call carries on from there. */
bool patterns_build(struct patterns *patterns, const struct budget *budget, bool two_threads);

/* The tables are built. Slow: it walks all the way home. */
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
