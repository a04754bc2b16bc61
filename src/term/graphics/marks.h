/* Paints what a sprite has on top of its picture: gap, tint, rim, number, sign and fading. Sixel
 * has them painted into the picture, and kitty onto a clear image that is placed over it. */
#ifndef TERM_GRAPHICS_MARKS_H
#define TERM_GRAPHICS_MARKS_H

#include "term/canvas/canvas.h"

#define MARKS_TINT 0.55

enum {
    MARKS_DARK = 0x101010,
    MARKS_LIGHT = 0xffffff
};

/* Sprites with the same key have the same marks. It is 0 for none. */
uint64_t marks_key(const struct sprite *sprite);

/* Paints over an image of the sprite's size, whose top bytes are its transparency. The gap is at
 * most `gap_width` pixels wide. False when out of memory. */
bool marks_paint(const struct sprite *sprite, int gap_width, struct image *image);

static inline uint32_t marks_sign_paper(const struct sprite *sprite)
{
    return sprite->rim ? sprite->rim : sprite->tint;
}

static inline uint32_t marks_sign_ink(const struct sprite *sprite)
{
    return sprite->rim ? MARKS_DARK : MARKS_LIGHT;
}

#endif
