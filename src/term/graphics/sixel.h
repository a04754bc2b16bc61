/* The back end for sixel. A terminal keeps no sixel apart from its cells, so a sprite is sent
 * again wherever it changes, and goes when a character is written over it. */
#ifndef TERM_GRAPHICS_SIXEL_H
#define TERM_GRAPHICS_SIXEL_H

#include "term/graphics/pixels.h"

/* Start from {0}, and free it whenever the screen is cleared or changes its size. */
struct sixel {
    uint64_t *shown; /* for each cell, a key to the pixels in it; 0 for none */
    bool is_rich;    /* photos go in up to 256 colours, and not in the few that come first */
};

void sixel_plan(struct sixel *sixel, struct pixel_frame *frame);
void sixel_free(struct sixel *sixel);

#endif
