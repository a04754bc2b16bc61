/* Takes a picture's pixels as a decoder gives them, and keeps only the crop, and only as large as
 * is wanted, so that a huge file needs little memory. */
#ifndef PICTURE_PHOTO_SHRINKER_H
#define PICTURE_PHOTO_SHRINKER_H

#include "picture/image/colour.h"
#include "picture/image/image.h"

/* A region is measured in the pixels of a file's picture, before it is turned upright. */
struct region {
    int left, top, width, height;
};

/* Start with the first three, and the rest zero. */
struct shrinker {
    struct crop crop; /* of the upright picture */
    int side;         /* about what is wanted of the crop's shorter side */
    int orientation;  /* as in EXIF; 1 is upright */

    struct region region;
    struct image image;
    struct light *row;  /* the file's last, at the image's width */
    struct light *sums; /* the rows of the image that are not finished, as a ring */
    int rows_held, rows_finished;
};

/* Returns what the crop takes from a picture of this size. The orientation has to be known. */
struct region shrinker_region(const struct shrinker *shrinker, int width, int height);

/* Returns the size to which a region is shrunk. */
struct extent shrinker_extent(const struct shrinker *shrinker, struct region region);

/* Unless it `is_interlaced`, rows come whole and from the top. False when out of memory. */
bool shrinker_start(struct shrinker *shrinker, struct region region, bool is_interlaced);

/* Takes the pixels of row `y`, which are at `x` and every `step` after it. A pixel has three
 * bytes, or four with opacity. */
void shrinker_add(struct shrinker *shrinker, const uint8_t *pixels, int pixel_bytes, int x,
                  int step, int y);

/* Gives the image, upright. False when out of memory. */
bool shrinker_finish(struct shrinker *shrinker, struct image *image);

void shrinker_free(struct shrinker *shrinker);

#endif
