/* How one sliding tile is drawn: as a piece of the picture, or as a number. */
#ifndef UI_BOARD_SLIDE_TILE_H
#define UI_BOARD_SLIDE_TILE_H

#include "core/slide/board.h"
#include "term/canvas/canvas.h"

struct slide_tile {
    int number;           /* the missing tile is the last */
    struct rect cell;     /* gap included */
    int shift_x, shift_y; /* from there, in per cent of the cell */
    enum slide_move tip;  /* SLIDE_NO_MOVE unless tipped */
    bool refused, numbered;
    bool is_in_step; /* a step of the method is being explained, by which it may be one of these: */
    bool is_carried, is_finished, is_target;
    bool is_coloured_by_row;
    double faded, gap_closed; /* 0 to 1 */
};

static inline struct slide_tile slide_tile_on(struct rect cell, int number)
{
    return (struct slide_tile){.number = number, .cell = cell, .tip = SLIDE_NO_MOVE};
}

/* A picture as it is cut for a board. The arrays are by tile. */
struct pieces {
    struct artwork artwork;
    int columns, rows;
    bool looks_alike[SLIDE_MAX_CELLS + 1]; /* it is hard to tell from another */
};

void study_pieces(struct pieces *pieces, const struct artwork *artwork,
                  const struct slide_board *board);

void draw_picture_tile(struct canvas *canvas, const struct pieces *pieces, struct slide_tile tile);
void draw_number_tile(struct canvas *canvas, const struct slide_board *board,
                      struct slide_tile tile);

/* Marks the empty cell as the place that a tile is being taken to. */
void draw_target_in_gap(struct canvas *canvas, struct rect cell, bool is_in_tray);

enum {
    NUMBER_COLOURS = 8
};

/* Numbered tiles are coloured in groups, which are rows or fringes and count from 0. */
uint32_t number_colour(int group);

#endif
