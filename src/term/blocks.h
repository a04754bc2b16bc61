/* The back end that shows sprites in block characters. */
#ifndef TERM_BLOCKS_H
#define TERM_BLOCKS_H

#include "term/canvas.h"

/* Paints the placement of that index, wherever nothing covers it. */
void blocks_paint(struct canvas *canvas, int index, struct rendering *rendering);

#endif
