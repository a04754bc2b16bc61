/* The back end that shows sprites in block characters. It takes whatever is not sent as pixels. */
#ifndef TERM_GRAPHICS_BLOCKS_H
#define TERM_GRAPHICS_BLOCKS_H

#include "term/canvas/canvas.h"

struct block {
    uint32_t character;
    uint32_t ink, paper, mean; /* RGB */
};

/* Finds for each cell the block character and two colours that are most like the picture. The
 * blocks are in reading order, for the caller to free. Returns NULL when out of memory. */
struct block *fit_blocks(const struct artwork *artwork, int columns, int rows);

/* Ends the drawing of a frame: sprites that are not in pixels become block characters. */
void blocks_finish_frame(struct canvas *canvas);

#endif
