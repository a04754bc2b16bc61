/* The back end that shows sprites in block characters. */
#ifndef TERM_GRAPHICS_BLOCKS_H
#define TERM_GRAPHICS_BLOCKS_H

#include "term/canvas/canvas.h"

/* Ends the drawing of a frame: sprites that are not in pixels become block characters. */
void blocks_finish_frame(struct canvas *canvas);

#endif
