/* The images that a terminal with the kitty graphics protocol holds for us, and their sending. */
#ifndef TERM_GRAPHICS_KITTY_IMAGES_H
#define TERM_GRAPHICS_KITTY_IMAGES_H

#include "term/graphics/pixels.h"

enum {
    KITTY_MOST_IMAGES = 320
};

/* A picture with marks painted in, or with a blank artwork, marks alone on a clear ground. */
struct kitty_subject {
    struct artwork artwork; /* only for comparing, once it has been painted */
    uint64_t marks;
    int width, height;
};

struct kitty_image {
    struct kitty_subject subject;
    int id;
    int64_t last_wanted;
};

/* Start from {0}. */
struct kitty_images {
    struct kitty_image held[KITTY_MOST_IMAGES];
    int count, last_id;
    int64_t frame_number;

    /* A large image goes a part with each frame. No other command may come between its parts. */
    struct kitty_image underway;
    struct text png;
    int png_sent;
};

/* The image's id, having sent it if there was room; 0 if it is not there yet. */
int kitty_images_need(struct kitty_images *images, struct pixel_frame *frame,
                      const struct sprite *sprite, int width, int height);

/* The same picture, a little larger, which the terminal can scale down; or NULL. */
const struct kitty_image *kitty_images_larger(struct kitty_images *images,
                                              const struct artwork *artwork, int width, int height);

/* Gives up the image that is underway, so that other commands can be sent. */
void kitty_images_interrupt(struct kitty_images *images, struct text *out);

/* Ends a frame: sends more of the image that is underway, if it is still wanted. */
void kitty_images_go_on(struct kitty_images *images, struct pixel_frame *frame);

void kitty_images_delete_all(struct kitty_images *images, struct text *out);

#endif
