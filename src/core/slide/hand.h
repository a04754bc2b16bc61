/* Moves tiles as a hand does: it takes the blank round to the front of a tile, and slides the tile
 * in, a cell at a time. That needs no search of positions, so it is instant and certain. */
#ifndef CORE_SLIDE_HAND_H
#define CORE_SLIDE_HAND_H

#include "core/slide/board.h"

struct hand {
    struct slide_board board;
    struct slide_plan *plan;    /* every move is added to it */
    bool held[SLIDE_MAX_CELLS]; /* cells whose tiles must not move */
    enum slide_move habit;      /* which way it tries first, where two are as short */
    bool has_failed;            /* there was no way, or the plan is full */
};

void hand_bring(struct hand *hand, int tile, int target);

/* Solves a board on which only the bottom right 2x2 square is left. */
void hand_turn_last_square(struct hand *hand);

/* Finishes a solvable board one outer row or column at a time, and adds the moves to `plan`. It
 * returns false only if the plan fills up. */
bool slide_row_by_row(const struct slide_board *board, struct slide_plan *plan);

#endif
