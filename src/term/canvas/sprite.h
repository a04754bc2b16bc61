/* A picture, or a piece of one, as a screen asks for it. The terminal decides how to show it. */
#ifndef TERM_CANVAS_SPRITE_H
#define TERM_CANVAS_SPRITE_H

#include "picture/picture.h"

struct sprite {
    struct artwork artwork; /* its photo has to last until the frame is finished */
    int columns, rows;      /* the picture is cut into so many pieces, */
    int piece;              /* and this one is shown; from 0, in reading order */

    int shift_x, shift_y; /* from its cells, in per cent of its size */
    double gap;           /* how open a thin gap at the right and bottom is, from 0 to 1 */
    double faded;         /* from 0 to 1 */
    uint32_t backdrop;    /* the colour of the gap, and the one that it fades into */
    uint32_t tint, rim;   /* colours; 0 for none */
    int number;           /* in its top left corner; 0 for none */
    uint32_t sign;        /* an arrow or ×, in its middle and in the colour of its rim or tint */
};

static inline struct sprite sprite_of(struct artwork artwork)
{
    return (struct sprite){.artwork = artwork, .columns = 1, .rows = 1};
}

#endif
