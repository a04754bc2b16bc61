/* Writes a PNG in full colour a band of rows at a time, so that no one step takes long. */
#ifndef PICTURE_IMAGE_PNG_WRITER_H
#define PICTURE_IMAGE_PNG_WRITER_H

#include "base/text.h"
#include "picture/image/image.h"

/* Start from {0}. */
struct png_writer {
    struct png_struct_def *png;
    struct png_info_def *info;
    int rows_written;
};

/* Adds the next rows of an image of that height. `out` has to be the same each time, and is a whole
 * file after the last row. Returns false when out of memory. */
bool png_writer_add(struct png_writer *writer, struct text *out, const struct image *band,
                    int height);

void png_writer_free(struct png_writer *writer);

#endif
