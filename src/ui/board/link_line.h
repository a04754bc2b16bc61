/* The link between two tiles, and the bursts in which they go. */
#ifndef UI_BOARD_LINK_LINE_H
#define UI_BOARD_LINK_LINE_H

#include "core/link/path.h"
#include "ui/board/link_layout.h"

enum {
    BURST_FRAMES = 4
};

/* From the middle of one tile to the middle of the other. */
void draw_link_line(struct canvas *canvas, const struct link_layout *layout,
                    const struct link_path *path, bool is_bright);

/* Whether any of the line shows while both tiles are still there. */
bool link_line_shows_between(const struct link_layout *layout, const struct link_path *path);

/* Sparks fly only over cells that are still empty. */
void draw_link_burst(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                     uint32_t colour, int frame);

#endif
