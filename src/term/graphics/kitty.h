/* The back end for the kitty graphics protocol. A picture is sent once and then placed, a piece
 * at a time; its marks are small images of their own, placed over it. An image has a small
 * palette. On a fast line a photo follows in full colour, while there is nothing else to send. */
#ifndef TERM_GRAPHICS_KITTY_H
#define TERM_GRAPHICS_KITTY_H

#include "picture/image/png_writer.h"
#include "term/graphics/pixels.h"

/* For a signal handler, which cannot know what has been sent. */
#define KITTY_RESCUE "\033\\\033_Gq=2,m=0;\033\\\033_Ga=d,d=A,q=2\033\\"

enum {
    KITTY_MOST_IMAGES = 1024 /* each tile of the largest board may have a label of its own */
};

/* A picture with marks painted in, or with a blank artwork, marks alone on a clear ground. */
struct kitty_subject {
    struct artwork artwork; /* only for comparing, once it has been painted */
    uint64_t marks;
    int width, height;
    bool is_full_colour;
};

struct kitty_image {
    struct kitty_subject subject;
    int id;
    int64_t last_wanted;
};

/* The images that the terminal holds for us. */
struct kitty_images {
    struct kitty_image held[KITTY_MOST_IMAGES];
    int count, last_id;
    int64_t frame_number;

    /* A large image goes a part with each frame. No other command may come between its parts. */
    struct kitty_image underway; /* with an id of 0, none */
    struct text png;
    int png_sent;

    /* The first photo that this frame would rather show in full colour; with no width, none. */
    struct kitty_subject wish;
    struct png_writer writer;
};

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

/* No other command may come between the parts of an image, so one that is underway is broken off.
 * It starts again with the next frame. */
void kitty_make_way(struct kitty *kitty, struct text *out);

#endif
