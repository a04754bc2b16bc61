/* Where Link-Up tiles go on the canvas, and how one is drawn. */
#ifndef UI_BOARD_LINK_TILE_H
#define UI_BOARD_LINK_TILE_H

#include "core/link/path.h"
#include "term/canvas.h"
#include "ui/board/tilesets.h"

/* Each has a sign of its own, so that none is told by colour alone. */
enum mark {
    MARK_NONE,
    MARK_KINDRED,
    MARK_TIPPED,
    MARK_PICKED,
    MARK_REFUSED,
    MARK_DISPUTED, /* in both the losing pair and the better one */
};

struct link_layout {
    enum tile_set set;
    int columns, rows;
    struct rect first; /* the cell at 1,1, gap included */
};

struct link_tile {
    int kind;
    enum mark mark;
    bool shaded;  /* every other one, where there is no room for gaps */
    double faded; /* 0 to 1 */
};

/* The largest tiles that fit `area` with the ring round them. */
struct link_layout link_lay_out(const struct link_board *board, enum tile_set set,
                                struct rect area);

/* The area that the smallest tiles need. */
struct rect link_least_area(const struct link_board *board);

struct rect link_cell_rect(const struct link_layout *layout, struct cell cell);

void draw_link_tile(struct canvas *canvas, enum tile_set set, struct rect cell,
                    struct link_tile tile);

/* These go on top of all the tiles, because they may use the gaps. */
void draw_link_mark(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                    enum mark mark);
void draw_link_cursor(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                      enum mark mark);
void draw_link_label(struct canvas *canvas, const struct link_layout *layout, struct cell cell,
                     const char *label);

void draw_link_line(struct canvas *canvas, const struct link_layout *layout,
                    const struct link_path *path, uint32_t colour);

#endif
