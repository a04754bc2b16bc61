/* An image is a grid of sRGB pixels. It is fitted to a shape by cropping, and never stretched. A
 * crop is kept as a zoom and a leaning, not in pixels, so that one suits boards of every shape. */
#ifndef PICTURE_IMAGE_IMAGE_H
#define PICTURE_IMAGE_IMAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CROP_MOST_ZOOM = 700,
    CROP_EDGE = 1000
};

/* {0} is as much of the middle as fits. */
struct crop {
    int zoom;         /* in per cent: 100 halves the width and the height */
    int across, down; /* from -CROP_EDGE, against the left or the top, to CROP_EDGE */
};

struct extent {
    int width, height;
};

/* A window is measured in a photo's pixels. */
struct window {
    double left, top, width, height;
};

/* Returns what the crop takes from a photo, in the proportions of `shape`. */
struct window crop_window(struct crop crop, struct extent photo, struct extent shape);

/* Moves the middle of the crop's window as near to the point as the photo's edges allow. */
struct crop crop_centred_on(struct crop crop, struct extent photo, struct extent shape, double x,
                            double y);

static inline bool crops_equal(struct crop a, struct crop b)
{
    return a.zoom == b.zoom && a.across == b.across && a.down == b.down;
}

struct image {
    int width, height;
    uint32_t *pixels;
};

/* Both are false when out of memory, and leave the new image empty. */
bool image_create(struct image *image, int width, int height);

/* Scales a part of `source` to fill the size. It crops, and never stretches. Of the result, it
 * makes so many rows from `first_row` on. */
bool image_fit_crop(const struct image *source, struct crop crop, struct extent size, int first_row,
                    int rows, struct image *fitted);

void image_free(struct image *image);

static inline struct extent image_extent(const struct image *image)
{
    return (struct extent){image->width, image->height};
}

static inline uint32_t *image_pixel(const struct image *image, int x, int y)
{
    return &image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
}

#endif
