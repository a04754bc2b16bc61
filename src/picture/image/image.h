/* A grid of sRGB pixels. */
#ifndef PICTURE_IMAGE_IMAGE_H
#define PICTURE_IMAGE_IMAGE_H

#include "picture/image/crop.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct image {
    int width, height;
    uint32_t *pixels;
};

/* Both are false when out of memory, and leave the new image empty. */
bool image_create(struct image *image, int width, int height);

/* Scales a part of `source` to fill the size. It crops, and never stretches. */
bool image_fit_crop(const struct image *source, struct crop crop, int width, int height,
                    struct image *fitted);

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
