/* What goes on round the card at the end of a game. Each is drawn over the one before. */
#ifndef UI_BOARD_CONFETTI_H
#define UI_BOARD_CONFETTI_H

#include "core/link/board.h"
#include "ui/widgets/display.h"

enum {
    CONFETTI_MS = 1800
};

/* Beams of light from halfway down that column, where there are colours enough. */
void draw_rays(struct canvas *canvas, struct rect area, int source_x, bool is_glad);

void draw_confetti(struct display *display, struct rect area, struct motion motion);

/* A tile of each kind on `board`, and then more, strewn outward from `card` and then left lying. */
void draw_strewn_tiles(struct display *display, struct rect area, struct rect card,
                       const struct link_board *board, struct motion motion);

#endif
