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

enum {
    DIGITS_HEIGHT = 3 /* in rows, at the font's least size */
};

/* The half block for a cell of large text, whose dots are `scale` cells wide. `x` and `half` count
 * cells and half cells from the text's top left. */
uint32_t blocks_lettering(const wchar_t *text, int scale, int x, int half);

/* Ends the drawing of a frame: sprites that are not in pixels become block characters. */
void blocks_finish_frame(struct canvas *canvas);

#endif
