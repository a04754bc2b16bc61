/* What goes on round the card at the end of a game. */
#ifndef UI_BOARD_CONFETTI_H
#define UI_BOARD_CONFETTI_H

#include "core/link/board.h"
#include "ui/widgets/display.h"

enum {
    CONFETTI_MS = 1800
};

/* It flies behind the card, and behind whatever else has been drawn. */
void draw_confetti(struct display *display, struct rect area, struct rect card,
                   struct motion motion);

/* A tile of each kind on `board`, and then more, laid round the edge of `area`, clear of `card`. */
void draw_strewn_tiles(struct display *display, struct rect area, struct rect card,
                       const struct link_board *board, struct motion motion);

#endif
