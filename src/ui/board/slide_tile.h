/* How one sliding tile is drawn: as a piece of the picture, or as a number. */
#ifndef UI_BOARD_SLIDE_TILE_H
#define UI_BOARD_SLIDE_TILE_H

#include "core/slide/board.h"
#include "picture/image.h"
#include "term/canvas.h"

struct slide_tile {
    int number;          /* the missing tile is the last */
    int x, y;            /* y in half cells */
    int width, height;   /* in cells, gap included */
    enum slide_move tip; /* SLIDE_NO_MOVE unless tipped */
    bool refused, numbered;
    double faded, gap_closed; /* 0 to 1 */
};

/* `image` has a square of `tile.width` pixels for each cell of the board. */
void draw_picture_tile(struct canvas *canvas, const struct image *image, struct slide_tile tile);
void draw_number_tile(struct canvas *canvas, const struct slide_board *board,
                      struct slide_tile tile);

/* Marks, by number, the tiles that are hard to tell from another. */
void find_lookalikes(const struct image *image, int side, bool looks_alike[SLIDE_MAX_CELLS]);

#endif
