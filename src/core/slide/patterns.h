/* Additive pattern tables. The tiles are split into groups; for every placement of a group, a table
 * has the fewest moves of its own tiles that bring it home. The sum is a lower bound. */
#ifndef CORE_SLIDE_PATTERNS_H
#define CORE_SLIDE_PATTERNS_H

#include "core/budget.h"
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
    size_t size;              /* of all the distances */
    const uint8_t *distances; /* NULL until they are built, or set by the caller */
    uint8_t *own_distances;
};

/* For up to 16 cells, and no wider than high. NULL when out of memory. */
struct patterns *patterns_new(int width, int height);
void patterns_free(struct patterns *patterns);

/* False when out of time or memory. A later call carries on from there. */
bool patterns_build(struct patterns *patterns, const struct budget *budget, bool two_threads);

#endif
