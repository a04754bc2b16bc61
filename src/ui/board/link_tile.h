/* Draws one Link-Up tile with its marks: as a sprite if its face is drawn, and else as a character
 * on a colour. A mark keeps to its own tile and the gaps beside it. */
#ifndef UI_BOARD_LINK_TILE_H
#define UI_BOARD_LINK_TILE_H

#include "ui/board/link_layout.h"

enum link_mark {
    MARK_NONE,
    MARK_KINDRED,
    MARK_TIPPED,
    MARK_PICKED,
    MARK_REFUSED,
    MARK_BLOCKED,
    MARK_DISPUTED, /* in both the losing pair and the better one */
};

struct link_tile {
    int kind; /* 0 for the cursor on an empty cell */
    enum link_mark mark;
    bool has_cursor;
    struct badge label; /* where there is room for one character only, a coloured label's last */
};

/* The set is not auto. */
void draw_link_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                    struct link_tile tile);

/* Tiles of one row have little room for signs, so these also stand in the ring, at the tile's row
 * and column. */
void point_to_low_tile(struct canvas *canvas, const struct link_layout *layout, struct rect cell,
                       struct link_tile tile);

/* The character alone, on whatever is beneath. */
void draw_link_character(struct canvas *canvas, enum tile_set set, struct rect cell, int kind,
                         struct pen pen);

#endif
