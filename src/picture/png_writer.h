/* A small PNG, for a terminal that takes them. */
#ifndef PICTURE_PNG_WRITER_H
#define PICTURE_PNG_WRITER_H

#include "base/text.h"
#include "picture/quantise.h"

/* False when out of memory. */
bool indexed_image_to_png(struct text *out, const struct indexed_image *image);

#endif
