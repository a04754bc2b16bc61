/* Draws somebody else's board small, as the table of a race shows it. */
#ifndef UI_BOARD_MINIATURE_H
#define UI_BOARD_MINIATURE_H

#include "core/game.h"
#include "ui/widgets/display.h"

/* The largest that is no wider than `most_width`; with no width if none is. */
struct rect miniature_size(const struct display *display, const struct rules *rules,
                           int most_width);

/* `place` has such a size. */
void draw_miniature(struct display *display, struct rect place, const struct game *game);

#endif
