/* A small PNG, for a terminal that takes them. */
#ifndef PICTURE_IMAGE_PNG_WRITER_H
#define PICTURE_IMAGE_PNG_WRITER_H

#include "base/text.h"
#include "picture/image/quantise.h"

/* False when out of memory. */
bool indexed_image_to_png(struct text *out, const struct indexed_image *image);

#endif
