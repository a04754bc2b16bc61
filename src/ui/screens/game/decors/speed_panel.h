/* What stands beside the board in a speed run. */
#ifndef UI_SCREENS_GAME_DECORS_SPEED_PANEL_H
#define UI_SCREENS_GAME_DECORS_SPEED_PANEL_H

#include "play/play.h"
#include "ui/widgets/widgets.h"

enum {
    SPEED_PANEL_WIDTH = 36,
    SPEED_PANEL_HEIGHT = 21
};

/* With the times of those hands. */
void draw_speed_panel(struct canvas *canvas, struct rect area, const struct play *play,
                      enum hands hands);

/* The two shorter averages, for where the panel has no room. */
void add_average_figures(struct lines *figures, const struct solve_times *times);

#endif
