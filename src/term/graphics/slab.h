/* A tile with a face, an edge and a gap to its neighbours, as well as the terminal allows. */
#ifndef TERM_GRAPHICS_SLAB_H
#define TERM_GRAPHICS_SLAB_H

#include "term/canvas/canvas.h"

struct slab {
    struct rect rect; /* its width is the face's; its height includes the gap */
    uint32_t face, edge;
    bool half_sides; /* half a cell more on each side */
    bool marked;     /* stands out even without colours */
};

/* The row of a slab that its text goes on. */
static inline int slab_text_row(int height)
{
    return (height - 1) / 2;
}

/* Without colours, a slab with room for it is a frame. */
void draw_slab(struct canvas *canvas, struct slab slab);

#endif
