/* Paints what a sprite has besides its picture: its gap, figure and marks. Sixel has them painted
 * into the picture, and kitty onto a clear image that is placed over it. */
#ifndef TERM_GRAPHICS_MARKS_H
#define TERM_GRAPHICS_MARKS_H

#include "term/canvas/canvas.h"

#define MARKS_DARK COLOUR(0x101010, 0)
#define MARKS_LIGHT COLOUR(0xffffff, 15)

/* These say how much of a colour is mixed in. */
#define MARKS_TINT 0.55
#define MARKS_SHADE 0.65 /* outside a window */
#define MARKS_EDGE 0.3   /* darkens the lower edge of a plain face */

/* Sprites with the same key have the same marks. It is 0 for none. */
uint64_t marks_key(const struct sprite *sprite);

/* Paints over an image of the sprite's size, whose top bytes are its transparency. The gap is at
 * most `gap_width` pixels wide. False when out of memory. */
bool marks_paint(const struct sprite *sprite, int gap_width, struct image *image);

/* The sprite's window, where the sprite is so many pixels or cells in size. */
struct rect marks_window(const struct sprite *sprite, int width, int height);

#endif
