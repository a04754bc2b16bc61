/* Turns a figure into straight edges, in pixels. Curves are cut into chords, and the track of a pen
 * becomes oblongs and sectors that overlap, so that one rule of winding fills them all. */
#ifndef PICTURE_PAINT_OUTLINE_H
#define PICTURE_PAINT_OUTLINE_H

#include "picture/paint/figures.h"

#include <complex.h>

/* Points are complex numbers, so that one product both turns and scales. A transform takes a point,
 * mirrored or not, to origin + point * factor. */
struct transform {
    float complex origin, factor;
    bool is_mirrored;
};

/* A point is inside where the windings of the edges to its left do not sum to 0. */
struct edge {
    float top, bottom, x_at_top, slope;
    int winding;
};

struct outline {
    struct edge *edges;
    int count, capacity;
    float left, top, right, bottom;
    bool has_failed; /* out of memory, or a misspelt path */
};

/* These say how many times the figure appears, and where its own square lies each time. */
int figure_copies(const struct figure *figure);
struct transform figure_transform(const struct figure *figure, int copy, struct transform square);

/* Replaces the edges with those of all the figure's copies, `margin` units larger all round. Start
 * from {0}, and free the edges at the end. */
void outline_trace(struct outline *outline, const struct figure *figure, struct transform square,
                   float margin);

#endif
