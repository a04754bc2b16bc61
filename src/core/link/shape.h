/* The outlines that boards are dealt on. Each is a formula, so that it fits any size. Seeds depend
 * on them, so an outline never changes. */
#ifndef CORE_LINK_SHAPE_H
#define CORE_LINK_SHAPE_H

#include "core/link/board.h"

enum link_shape {
    SHAPE_FULL,
    SHAPE_HEART,
    SHAPE_RING,
    SHAPE_DIAMOND,
    SHAPE_CROSS,
    SHAPE_PYRAMID,
    SHAPE_BUTTERFLY,
    SHAPE_HOURGLASS,
    SHAPE_FRAME,
    SHAPE_ISLANDS,
    SHAPE_COUNT,
};

enum {
    SHAPE_MIN_WIDTH = 8,
    SHAPE_MIN_HEIGHT = 6
};

extern const char *const link_shape_names[SHAPE_COUNT];

/* Returns the outline, filled with an even number of tiles of kind 1. */
struct link_board link_outline(enum link_shape shape, int width, int height);

#endif
