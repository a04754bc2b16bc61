/* Paints flat figures (figures.h) with smooth edges, at any size. outline.h turns each figure into
 * straight edges. A scan then finds how much of each pixel they enclose, a row at a time from the
 * top, and the figure's colour is blended in by that much. */
#ifndef PICTURE_PAINT_PAINT_H
#define PICTURE_PAINT_PAINT_H

#include "picture/image/image.h"

struct figure;

/* The broad brush is for pixels as large as characters. It leaves out fine detail, and keeps edges
 * nearly hard, so that colours stay clean. */
enum brush {
    BRUSH_FINE,
    BRUSH_BROAD
};

/* Paints the figures in order. Their square lies in the middle of the image, `side` pixels wide.
 * False when out of memory, or if a path is misspelt. */
bool paint(struct image *image, const struct figure *figures, int side, enum brush brush);

#endif
