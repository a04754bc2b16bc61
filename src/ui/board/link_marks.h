/* The cursor and marks of Link-Up. They use the gaps, so they go on top of all tiles. */
#ifndef UI_BOARD_LINK_MARKS_H
#define UI_BOARD_LINK_MARKS_H

#include "ui/board/link_layout.h"

/* Each has a sign of its own, so that none is told by colour alone. */
enum mark {
    MARK_NONE,
    MARK_KINDRED,
    MARK_TIPPED,
    MARK_PICKED,
    MARK_REFUSED,
    MARK_BLOCKED,
    MARK_DISPUTED, /* in both the losing pair and the better one */
};

void draw_link_mark(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                    enum mark mark);

/* `mark` is that of the same cell, and stays in view. */
void draw_link_cursor(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                      enum mark mark);

#endif
