/* The language in which the pictures are written: lists of figures on a square of 100 by 100. */
#ifndef PICTURE_PAINT_FIGURES_H
#define PICTURE_PAINT_FIGURES_H

#include <stdbool.h>
#include <stdint.h>

enum figure_type {
    FIGURE_END,
    FIGURE_OVAL,
    FIGURE_BOX,
    FIGURE_PATH,
    FIGURE_GROUP
};

struct figure {
    const char *path;
    const struct figure *parts;
    uint32_t colour, lower_colour, rim_colour;
    float x, y, across, down; /* the middle, and half the width and height */
    float turn, pen, rim, sheer;
    uint8_t type, copies;
    bool is_hollow, is_mirrored, is_inside, is_fine;
};

enum {
    INK = 0x1c1c1c,
    WHITE = 0xffffff,
    TINT = 0x1000000 /* as the colour of a part: that of its group */
};

/* Each figure may end with any of the options below. */
#define FIGURE(...)                                                                                \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }
#define OVAL(rgb, x_, y_, across_, ...)                                                            \
    FIGURE(.type = FIGURE_OVAL, .colour = (rgb), .x = (x_), .y = (y_), .across = (across_),        \
           .down = __VA_ARGS__)
#define DISC(rgb, x, y, ...) OVAL(rgb, x, y, FIRST(__VA_ARGS__, 0), __VA_ARGS__)
#define BOX(rgb, left, top, width, ...)                                                            \
    FIGURE(.type = FIGURE_BOX, .colour = (rgb), .x = (left) + (width) / 2.0F,                      \
           .y = (top) + FIRST(__VA_ARGS__, 0) / 2.0F, .across = (width) / 2.0F,                    \
           .down = 0.5F * __VA_ARGS__)
/* Across the whole picture, shading from one colour to the other. */
#define BAND(from, to, top, bottom) BOX(from, 0, top, 100, ((bottom) - (top)), FADE(to))
/* A path is spelt as in SVG, with M, L, Q, C and Z, and spaces between numbers. */
#define SHAPE(rgb, ...) FIGURE(.type = FIGURE_PATH, .colour = (rgb), .path = __VA_ARGS__)
#define LINE(rgb, width, ...) SHAPE(rgb, __VA_ARGS__, HOLLOW(width))
/* Another list, with the middle of its square at x, y, and that square `size` wide. */
#define GROUP(list, rgb, x_, y_, ...)                                                              \
    FIGURE(.type = FIGURE_GROUP, .parts = (list), .colour = (rgb), .x = (x_), .y = (y_),           \
           .across = 0.5F * __VA_ARGS__)
#define END FIGURE(.type = FIGURE_END)
#define FIRST(first, ...) (first)

/* Clockwise about its own middle; a path's is the square's. */
#define TURN(degrees) .turn = (degrees)
/* Also its mirror image, left for right. */
#define TWIN .is_mirrored = true
/* So many in all, round the middle of the square. */
#define AROUND(count) .copies = (count)
/* Only where it lies on the last figure that is not INSIDE. Not for groups, like those below. */
#define INSIDE .is_inside = true
/* Only its edge. */
#define HOLLOW(width) .is_hollow = true, .pen = (width)
/* Larger all round, and so with round corners. */
#define SWELL(by) .pen = (2 * (by))
#define RIM(rgb, width) .rim_colour = (rgb), .rim = (width)
#define FADE(to) .lower_colour = (to)
/* How much of what is behind shows through. */
#define SHEER(percent) .sheer = ((percent) / 100.0F)
/* Left out by the broad brush: in characters it would be noise, and cost bytes. */
#define FINE .is_fine = true

#endif
