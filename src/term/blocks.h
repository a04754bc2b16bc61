/* Shows sprites as half blocks, two pixels to a cell. */
#ifndef TERM_BLOCKS_H
#define TERM_BLOCKS_H

#include "term/canvas.h"

/* Paints the canvas's placement of that index into the cells that nothing has covered since. */
void blocks_paint(struct canvas *canvas, int index);

#endif
