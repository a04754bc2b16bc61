/* Shows an emblem as a sprite. Unlike a picture, it needs no colours: with few, it shows as its
 * shape. */
#ifndef UI_WIDGETS_EMBLEM_H
#define UI_WIDGETS_EMBLEM_H

#include "picture/art/emblems.h"
#include "term/canvas/canvas.h"

enum {
    LEAST_EMBLEM_ROWS = 6 /* a smaller one is not worth showing alone */
};

struct shown_emblem {
    enum emblem emblem;
    uint32_t tint;
    int turn;      /* clockwise, in degrees */
    bool is_faint; /* with few colours it is then shaded, and not solid */
};

/* It hides whatever was drawn in `cells` before. */
void draw_emblem(struct canvas *canvas, struct rect cells, struct shown_emblem shown);

#endif
