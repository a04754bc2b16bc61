/* A sliding board has numbered tiles and one blank. Cells count from 0 in reading order, and tile n
 * belongs on cell n - 1. A board with another goal, or one that a solver wants on its side, is
 * turned into such a board, and its moves are turned back afterwards. */
#ifndef CORE_SLIDE_BOARD_H
#define CORE_SLIDE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SLIDE_MIN_SIDE = 2,
    SLIDE_MAX_SIDE = 16,
    SLIDE_MAX_CELLS = SLIDE_MAX_SIDE * SLIDE_MAX_SIDE,
    SLIDE_MAX_PLAN = 1 << 16,
};

/* The way the tile goes; the blank goes the other way. */
enum slide_move {
    SLIDE_UP,
    SLIDE_DOWN,
    SLIDE_LEFT,
    SLIDE_RIGHT,
    SLIDE_NO_MOVE
};

#define SLIDE_MOVE_LETTERS "UDLR"

struct slide_board {
    uint8_t tiles[SLIDE_MAX_CELLS]; /* in reading order; 0 is the blank */
    int width, height;
    int black_index; /* the blank's cell */
};

struct slide_plan {
    int count;
    bool shortest; /* proven so */
    uint8_t moves[SLIDE_MAX_PLAN];
};

static inline enum slide_move slide_opposite(enum slide_move move)
{
    return (enum slide_move)(move ^ 1);
}

/* Returns the same move on a board mirrored in its diagonal. */
static inline enum slide_move slide_transposed(enum slide_move move)
{
    return (enum slide_move)(move ^ 2);
}

static inline int slide_cells(const struct slide_board *board)
{
    return board->width * board->height;
}

struct slide_board slide_goal(int width, int height);
bool slide_is_solved(const struct slide_board *board);
bool slide_is_solvable(const struct slide_board *board);

/* Returns the cell whose tile `move` would slide into a blank at `blank`, or -1. */
int slide_source(const struct slide_board *board, int blank, enum slide_move move);

/* If no tile can go that way, it returns false and changes nothing. */
bool slide_apply(struct slide_board *board, enum slide_move move);

/* Returns how many times `*move` brings the blank to `cell`, or 0 if no straight line does. */
int slide_run_to(const struct slide_board *board, int cell, enum slide_move *move);

/* Counts the steps between two cells, along rows and columns. */
int slide_steps_between(const struct slide_board *board, int a, int b);

int slide_cell_of(const struct slide_board *board, int tile);

/* Sums each tile's steps from home. No solution is shorter than that. */
int slide_manhattan(const struct slide_board *board);

/* Turns a board whose goal is 0 1 2 ... into one with the usual goal, by turning it half round and
 * renumbering. Every move of a solution becomes its opposite. */
struct slide_board slide_from_blank_first(const struct slide_board *board);

/* Mirrors the board in its diagonal, and renumbers it. Moves change as slide_transposed says. */
struct slide_board slide_transpose(const struct slide_board *board);

void slide_plan_clear(struct slide_plan *plan);

/* A move that undoes the last one cancels it. False when the plan is full. */
bool slide_plan_add(struct slide_plan *plan, enum slide_move move);

void slide_plan_transpose(struct slide_plan *plan);
void slide_plan_copy(struct slide_plan *to, const struct slide_plan *from);
bool slide_plan_wins(const struct slide_board *board, const struct slide_plan *plan);

#endif
