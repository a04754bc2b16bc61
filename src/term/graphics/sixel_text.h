/* Writes an image as a sixel sequence. */
#ifndef TERM_GRAPHICS_SIXEL_TEXT_H
#define TERM_GRAPHICS_SIXEL_TEXT_H

#include "base/text.h"
#include "picture/image/quantise.h"

void sixel_write(struct text *out, const struct indexed_image *image);

#endif
