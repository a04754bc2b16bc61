/* Small pictures and large figures, in blocks, for the end of a game. */
#ifndef UI_SCREENS_GAME_DECORS_EMBLEMS_H
#define UI_SCREENS_GAME_DECORS_EMBLEMS_H

#include "term/canvas/canvas.h"

enum emblem {
    EMBLEM_TROPHY,
    EMBLEM_STAR,
    EMBLEM_HOURGLASS,
    EMBLEM_BROKEN_HEART
};

/* At a scale of 1, in cells. An odd scale needs half blocks. */
enum {
    EMBLEM_WIDTH = 16,
    EMBLEM_HEIGHT = 7
};

/* `place` is the top left cell. */
void draw_emblem(struct canvas *canvas, struct rect place, int scale, enum emblem emblem);

/* A figure is digits and colons. */
struct rect figure_size(const char *figure, int scale);
void draw_figure(struct canvas *canvas, struct rect place, int scale, const char *figure);

#endif
