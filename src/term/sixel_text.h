/* Writes an image as a sixel sequence. */
#ifndef TERM_SIXEL_TEXT_H
#define TERM_SIXEL_TEXT_H

#include "base/text.h"
#include "picture/quantise.h"

void sixel_write(struct text *out, const struct indexed_image *image);

#endif
