/* The pictures of the last frame at the sizes in which it showed them, so that the next one
 * resamples nothing. */
#ifndef TERM_CANVAS_RENDERINGS_H
#define TERM_CANVAS_RENDERINGS_H

#include "term/canvas/fitting.h"

/* A back end fills in the blocks or the image when it first needs them. */
struct rendering {
    struct artwork artwork; /* only for comparing: its photo may have gone */
    int columns, rows;      /* in cells */
    uint32_t serial;        /* never the same for two */
    struct block *blocks;
    struct image image;
    bool is_in_use;
};

/* Start from {0}. */
struct renderings {
    struct rendering *kept;
    int count, capacity;
    uint32_t made;
};

/* Finds or adds one, which lasts until the next call. NULL when out of memory. */
struct rendering *renderings_get(struct renderings *renderings, const struct artwork *artwork,
                                 int columns, int rows);

/* Drops those that nobody has asked for since the last sweep. */
void renderings_sweep(struct renderings *renderings);
void renderings_free(struct renderings *renderings);

#endif
