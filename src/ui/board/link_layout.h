/* Where Link-Up tiles go on the canvas. The layout is worked out afresh for each frame. */
#ifndef UI_BOARD_LINK_LAYOUT_H
#define UI_BOARD_LINK_LAYOUT_H

#include "core/link/board.h"
#include "term/canvas/canvas.h"
#include "ui/board/tilesets.h"

enum {
    /* Round the board, for links that run outside it. */
    RING_WIDTH = 2,
    RING_HEIGHT = 1
};

struct link_layout {
    enum tile_set set; /* never auto */
    int columns, rows;
    struct rect first; /* the cell at 1,1, gap included */
    int ring_height;   /* more than the least, round large tiles that leave room */
};

struct point {
    int x, y;
};

/* The largest tiles that fit `area` with the ring round them, in the set that suits that size. */
struct link_layout link_lay_out(const struct link_board *board, enum tile_set wanted,
                                struct look look, struct rect area);

static inline bool link_has_large_tiles(const struct link_layout *layout)
{
    return layout->first.height >= LARGE_TILE_HEIGHT;
}

/* The area that the smallest tiles need. */
struct rect link_least_area(const struct link_board *board);

/* The least window in which a board of that size has tiles with gaps, and with painted faces if the
 * terminal has pixels. */
struct extent link_best_window(const struct canvas *canvas, int columns, int rows);

struct rect link_cell_rect(const struct link_layout *layout, struct cell cell);

/* The first place to the right of the board and below it. */
struct point link_corner_past(const struct link_layout *layout);

/* The columns of a cell that hold no part of a gap. */
struct rect link_face_of(enum tile_set set, struct rect cell);

/* Where the character of a cell starts, or the middle of its drawn face. */
struct point link_middle_of(enum tile_set set, struct rect cell);

#endif
