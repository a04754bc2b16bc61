/* Paints flat figures, laid out on a square of 100 by 100, at any size. */
#ifndef PICTURE_PAINT_H
#define PICTURE_PAINT_H

#include "picture/image.h"

enum figure_type {
    FIGURE_END,
    FIGURE_OVAL,
    FIGURE_POLYGON,
    FIGURE_STROKE
};

struct figure {
    enum figure_type type;
    uint32_t top_colour, bottom_colour;
    int count;
    /* An oval's middle and radii; a polygon's corners; a stroke's width, then its points. */
    float numbers[21];
};

#define NUMBERS(...)                                                                               \
    (int)(sizeof((float[]){__VA_ARGS__}) / sizeof(float)),                                         \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define OVAL(colour, x, y, across, down)                                                           \
    {                                                                                              \
        FIGURE_OVAL, colour, colour, NUMBERS(x, y, across, down)                                   \
    }
#define DISC(colour, x, y, radius) OVAL(colour, x, y, radius, radius)
#define POLYGON(colour, ...)                                                                       \
    {                                                                                              \
        FIGURE_POLYGON, colour, colour, NUMBERS(__VA_ARGS__)                                       \
    }
#define STROKE(colour, width, ...)                                                                 \
    {                                                                                              \
        FIGURE_STROKE, colour, colour, NUMBERS(width, __VA_ARGS__)                                 \
    }
#define BOX(colour, left, top, right, bottom)                                                      \
    POLYGON(colour, left, top, right, top, right, bottom, left, bottom)
/* Across the whole picture, shading from one colour to the other. */
#define BAND(from, to, top, bottom)                                                                \
    {                                                                                              \
        FIGURE_POLYGON, from, to, NUMBERS(0, top, 100, top, 100, bottom, 0, bottom)                \
    }

/* Paints the figures in order, up to FIGURE_END, on a square image. Edges are hard: paint large and
 * scale down. */
void paint(struct image *image, const struct figure *figures);

/* `corners` holds x and y in turn, `count` numbers in all. */
bool polygon_contains(const float *corners, int count, float x, float y);

#endif
