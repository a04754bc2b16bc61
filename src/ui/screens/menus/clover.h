/* The four-leaf clover on which a level is chosen. Its leaves count from 0 in reading order, and
 * each is the hotspot of that number. */
#ifndef UI_SCREENS_MENUS_CLOVER_H
#define UI_SCREENS_MENUS_CLOVER_H

#include "core/rules.h"
#include "ui/widgets/display.h"

enum {
    CLOVER_LEAST_HEIGHT = 18
};

struct clover {
    enum puzzle puzzle;
    int leaf;           /* the chosen one, which has the star */
    bool has_cursor;    /* that leaf is lit */
    struct motion spin; /* of the star */
};

/* `area` is twice as wide as it is high, and its height is even. */
void draw_clover(struct display *display, struct rect area, struct clover clover);

#endif
