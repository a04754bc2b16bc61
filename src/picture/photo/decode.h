/* Reads a player's PNG, JPEG or WebP file, upright and no larger than is wanted. The file's first
 * bytes choose a decoder (decoders.h), which passes its rows through a shrinker (shrinker.h). */
#ifndef PICTURE_PHOTO_DECODE_H
#define PICTURE_PHOTO_DECODE_H

#include "base/problem.h"
#include "picture/image/image.h"

#include <stdatomic.h>

struct decode_request {
    const char *path;
    /* The image is the crop's window in the photo's own proportions. */
    struct crop crop;
    int side;                     /* about how many pixels to keep of its shorter side */
    const atomic_bool *abandoned; /* another thread may set it, to stop the work; or NULL */
};

/* Any thread may call it, once light_tables has been called. */
bool decode_file(struct decode_request request, struct image *image, struct problem *problem);

/* Whether a file's name promises a picture, even one that would have to be converted first. */
enum name_promise {
    PROMISES_NOTHING,
    PROMISES_READABLE,
    PROMISES_CONVERTIBLE
};

enum name_promise decode_judge_name(const char *name);

#endif
