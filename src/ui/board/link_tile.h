/* Draws one Link-Up tile: as a sprite if its face is drawn, and else as a character on a colour. */
#ifndef UI_BOARD_LINK_TILE_H
#define UI_BOARD_LINK_TILE_H

#include "ui/board/link_layout.h"

struct link_tile {
    int kind;
    bool is_shaded; /* to part it from a neighbour of its colour, where there is no gap */
};

/* The set is not auto. */
void draw_link_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                    struct link_tile tile);

/* The character alone, on whatever is beneath. */
void draw_link_character(struct canvas *canvas, enum tile_set set, struct rect cell, int kind,
                         struct pen pen);

#endif
