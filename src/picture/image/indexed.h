/* An indexed image has a small palette of its own, which makes it cheap to send to a terminal. To
 * find the palette, a sample of the pixels is cut in two again and again, each time where its
 * colours vary most. The cuts form a tree, down which any pixel finds its colour. */
#ifndef PICTURE_IMAGE_INDEXED_H
#define PICTURE_IMAGE_INDEXED_H

#include "base/text.h"
#include "picture/image/image.h"

enum {
    MOST_INDEXED_COLOURS = 256
};

struct indexed_image {
    int width, height;
    uint8_t *indices;
    uint32_t colours[MOST_INDEXED_COLOURS];
    int colour_count;
};

/* A pixel's top byte counts as a fourth channel, its transparency. False when out of memory. */
bool quantise(const struct image *image, int most_colours, struct indexed_image *indexed);
void indexed_image_free(struct indexed_image *indexed);

/* Writes it as a PNG, for a terminal that takes them. Returns false when out of memory. */
bool indexed_image_to_png(struct text *out, const struct indexed_image *image);

#endif
