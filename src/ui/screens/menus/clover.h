/* The four-leaf clover of the level picker, and its star. */
#ifndef UI_SCREENS_MENUS_CLOVER_H
#define UI_SCREENS_MENUS_CLOVER_H

#include "term/canvas/canvas.h"

/* In units of half the clover's width, from its middle. */
struct star {
    double x, y;
    double turn; /* in whole turns */
};

/* Leaves count from 0 in reading order. */
struct star star_on_leaf(int leaf);

/* `area` is twice as wide as it is high. `lit` is a leaf, or -1. */
void draw_clover(struct canvas *canvas, struct rect area, int lit, struct star star);

/* Three rows for text on a leaf. */
struct rect clover_label(struct rect area, int leaf);

struct pen clover_paper(const struct canvas *canvas, bool lit);

#endif
