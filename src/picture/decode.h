/* Reads a player's PNG or JPEG file, upright and no larger than any board needs. */
#ifndef PICTURE_DECODE_H
#define PICTURE_DECODE_H

#include "base/problem.h"
#include "picture/image.h"

#include <stdio.h>

enum {
    DECODE_MAX_MEGAPIXELS = 200,
    DECODE_MAX_MEBIBYTES = 512,
};

bool decode_file(const char *path, struct image *image, struct problem *problem);

/* The rest is for the decoders, which hand their pixels to a shrinker as they come. */

struct shrinker {
    int factor;                   /* so many pixels, across and down, become one */
    int left, top, width, height; /* the part of the file's picture that is kept */
    float *sums;                  /* of linear light, three for each new pixel */
    int orientation;              /* as in EXIF; 1 is upright */
};

/* Refuses a picture past the limits. `bytes` is what the decoder itself must keep in memory. */
bool decode_check_size(uint64_t width, uint64_t height, uint64_t bytes, struct problem *problem);

bool shrinker_start(struct shrinker *shrinker, int width, int height, struct problem *problem);

/* Takes `count` pixels of row `y`, at `x` and every `step` after it. A pixel has three bytes, or
 * four with opacity. */
void shrinker_add(struct shrinker *shrinker, const uint8_t *pixels, int pixel_bytes, int count,
                  int x, int step, int y);

/* `exif` starts with "Exif" and two zeros. */
void shrinker_read_exif(struct shrinker *shrinker, const uint8_t *exif, size_t size);

bool decode_png(FILE *file, struct shrinker *shrinker, struct problem *problem);
bool decode_jpeg(FILE *file, struct shrinker *shrinker, struct problem *problem);

#endif
