/* The method that people are taught. Rows are finished from the top, a tile at a time, but the last
 * two tiles of a row together. The last two rows are finished from the left, a column's two tiles
 * together. That leaves a square of three tiles. What is finished never moves again.
 *
 * Every board given here is solvable. */
#ifndef CORE_SLIDE_METHOD_H
#define CORE_SLIDE_METHOD_H

#include "core/slide/board.h"

enum {
    /* Two tiles can cross the largest board at five moves a cell, and the blank reach each. */
    METHOD_MOST_MOVES = 2 * 6 * 2 * SLIDE_MAX_SIDE
};

enum method_action {
    METHOD_BRING_HOME, /* one tile */
    METHOD_LINE_UP,    /* park a pair's first tile in the corner, and bring the second next to it */
    METHOD_CLEAR_AWAY, /* the second, when parking the first shuts it in */
    METHOD_TURN_IN,    /* a pair that is lined up */
    METHOD_LAST_SQUARE, /* take its three tiles round */
};

struct method_step {
    enum method_action action;
    int tile, partner; /* the partner is a pair's second tile, and else 0 */
    bool is_column;    /* the pair is a column of the last two rows */
    int count;
    uint8_t moves[METHOD_MOST_MOVES];
};

/* Finds the step that the board needs, which has at least one move, unless the board is solved.
 * Make all of its moves before asking again. A method_guide follows a player who may not. */
bool method_next_step(const struct slide_board *board, struct method_step *step);

/* Returns the same step without its moves, which is quick. The board must not be solved. */
struct method_step method_step_due(const struct slide_board *board);

/* The `tile` of the board's next step, which only grows as the method goes on. On a solved board
 * it is the number of cells. */
int method_tile_due(const struct slide_board *board);

/* The moves until `tile` or a later one is due: for the whole solution, give the number of cells.
 * False only if the plan fills up. */
bool method_solve(const struct slide_board *board, int tile, struct slide_plan *plan);

/* Whether the cell was finished before this tile became due. */
bool method_has_finished(const struct slide_board *board, int tile_due, int cell);

/* The tile that a step is moving at this point, and the cell that it is going to. */
struct method_aim {
    int tile, target;
};

struct method_aim method_aim_of(const struct slide_board *board, const struct method_step *step);

/* A guide keeps to one step of the method while a player moves, rightly or not. Start from {0}. */
struct method_guide {
    struct slide_board board;
    struct method_step step; /* with the moves that are left; none once the board is solved */
    int steps_begun;
    int slips; /* so many of those moves only take back ones that spoiled finished work */
};

/* Catches up with the board, best after every move. The step stays until it is done, unless the
 * board has jumped, or finished work has been spoiled for more than a few moves. */
void method_guide_follow(struct method_guide *guide, const struct slide_board *board);

#endif
