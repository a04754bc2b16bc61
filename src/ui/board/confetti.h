/* The celebration of a win. */
#ifndef UI_BOARD_CONFETTI_H
#define UI_BOARD_CONFETTI_H

#include "ui/widgets/display.h"

enum {
    CONFETTI_MS = 1800
};

/* Falls on the cells of `area` that are still empty. */
void draw_confetti(struct display *display, struct rect area, struct motion motion);

#endif
