/* The one font. It has the digits, a to z, the marks : . , ; / - and the signs of tiles. A
 * character is a few strokes of a round pen. Where pixels are too few for strokes, it is a grid of
 * dots. A character that the font lacks is a space. */
#ifndef PICTURE_PAINT_FONT_H
#define PICTURE_PAINT_FONT_H

#include "picture/image/image.h"

#include <wchar.h>

enum {
    FONT_DOT_ROWS = 5,
    FONT_MOST_CHARACTERS = 4 /* that are painted at once */
};

/* The width of the text, as a multiple of a digit's height. */
double font_width(const wchar_t *text);

/* Paints the text in white in the middle of the image, with digits `height` pixels tall. Returns
 * false when out of memory. */
bool font_paint(struct image *image, const wchar_t *text, double height);

/* The width of the text in dots, with one between each two characters. */
int font_dot_columns(const wchar_t *text);

/* Counts from the text's top left. There are no dots outside it. */
bool font_has_dot(const wchar_t *text, int x, int y);

#endif
