/* Sliding boards and moves as text. */
#ifndef CORE_NOTATION_SLIDE_TEXT_H
#define CORE_NOTATION_SLIDE_TEXT_H

#include "core/notation/grid.h"
#include "core/slide/board.h"

/* Rewrites a line without its brackets, with `/` between rows that were bracketed. */
void slide_drop_brackets(char *line);

bool slide_from_grid(const struct grid *grid, struct slide_board *board, struct problem *problem);

/* A whole square board on one row. */
bool slide_from_square(const struct grid_row *row, struct slide_board *board,
                       struct problem *problem);

/* A game ID of Simon Tatham's Fifteen: 3x2:1,5,0,4,3,2. `scratch` is overwritten. */
bool slide_is_game_id(const char *text);
bool slide_from_game_id(const char *text, long line, struct grid *scratch,
                        struct slide_board *board, struct problem *problem);

/* Reads one move with its repeat count, as in R3, and steps past it. */
bool slide_read_move(const char **cursor, enum slide_move *move, int *times);

void slide_write_board(struct text *out, const struct slide_board *board);
void slide_write_plan(struct text *out, const struct slide_plan *plan);

#endif
