/* The last few pictures at the sizes in which they were shown, so that a frame resamples nothing.
 */
#ifndef TERM_RENDERINGS_H
#define TERM_RENDERINGS_H

#include "picture/picture.h"

enum {
    RENDERINGS_KEPT = 4
};

/* Start from {0}. */
struct renderings {
    struct rendering {
        struct artwork artwork; /* only for comparing: its photo may have gone */
        struct image image;
    } kept[RENDERINGS_KEPT]; /* the last used first */
};

/* NULL when out of memory. The image lasts until the next call. */
const struct image *renderings_get(struct renderings *renderings, const struct artwork *artwork,
                                   int width, int height);
void renderings_free(struct renderings *renderings);

#endif
