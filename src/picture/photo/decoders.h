/* The decoders of the three formats each drive one library, and hand its pixels to the shrinker as
 * they come. decode.c has what they share: the limits, the orientation, and being called off. */
#ifndef PICTURE_PHOTO_DECODERS_H
#define PICTURE_PHOTO_DECODERS_H

#include "base/problem.h"
#include "picture/photo/shrinker.h"

#include <stdatomic.h>
#include <stdio.h>

enum {
    DECODE_MAX_MEGAPIXELS = 200,
    DECODE_MAX_MEBIBYTES = 512,
};

struct decoding {
    FILE *file;
    struct shrinker shrinker;
    bool turned_too_late; /* the orientation came after the pixels, and the crop depends on it */
    const atomic_bool *abandoned;
    struct problem *problem;
};

/* Each of these three is false, with the problem described, if the decoder has to stop. `bytes` is
 * what the decoder itself must keep in memory. */
bool decoding_check_size(struct decoding *decoding, uint64_t width, uint64_t height,
                         uint64_t bytes);
bool decoding_start(struct decoding *decoding, struct region region, bool is_interlaced);
bool decoding_is_wanted(struct decoding *decoding);

/* Takes the orientation from it. It may start with "Exif" and two zeros, or not. */
void decoding_read_exif(struct decoding *decoding, const uint8_t *exif, size_t size);

bool decode_png(struct decoding *decoding);
bool decode_jpeg(struct decoding *decoding);
bool decode_webp(struct decoding *decoding);

#endif
