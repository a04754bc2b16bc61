/* The back end for the kitty graphics protocol. A picture is sent once and then placed, a piece
 * at a time; its marks are small images of their own, placed over it. */
#ifndef TERM_GRAPHICS_KITTY_H
#define TERM_GRAPHICS_KITTY_H

#include "term/graphics/kitty_images.h"

/* For a signal handler, which cannot know what has been sent. */
#define KITTY_RESCUE "\033\\\033_Gq=2,m=0;\033\\\033_Ga=d,d=A,q=2\033\\"

struct kitty_placements {
    struct kitty_placement *items;
    int count, capacity;
};

/* Start from {0}. */
struct kitty {
    struct kitty_images images;
    struct kitty_placements shown;
    int last_placement_id;
};

void kitty_plan(struct kitty *kitty, struct pixel_frame *frame);

/* Adds the commands that take everything out of the terminal, and frees what is kept here. */
void kitty_clear(struct kitty *kitty, struct text *out);

#endif
