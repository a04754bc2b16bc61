#include "core/slide/rows.h"

#include <limits.h>
#include <string.h>

/* The last tile of a row cannot be pushed in without moving its neighbour. These moves do it, from
 * just below its home, with the blank on its left. */
static const char corner_moves[] = "ULDDRULURDDLU";

enum {
    FULL_CIRCLE = 12 /* moves that bring a 2x2 square back to where it was */
};

struct solver {
    struct slide_board board;
    struct slide_plan *plan;
    bool locked[SLIDE_MAX_CELLS];
    bool full;
};

struct route {
    int count;
    uint8_t reversed_moves[SLIDE_MAX_CELLS];
};

static void play(struct solver *solver, enum slide_move move)
{
    if (!slide_apply(&solver->board, move) || !slide_plan_add(solver->plan, move))
        solver->full = true;
}

static int beside(const struct slide_board *board, int cell, enum slide_move move)
{
    return slide_source(board->width, board->height, cell, move);
}

/* The blank's shortest way to `target` past locked cells and `obstacle`. */
static bool find_route(const struct solver *solver, int target, int obstacle, struct route *route)
{
    const struct slide_board *board = &solver->board;
    uint8_t reached_by[SLIDE_MAX_CELLS] = {0};
    int queue[SLIDE_MAX_CELLS];
    int count = 0;
    queue[count++] = board->black_index;
    reached_by[board->black_index] = SLIDE_NO_MOVE + 1;
    for (int next = 0; next < count && !reached_by[target]; next++) {
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++) {
            int cell = beside(board, queue[next], move);
            if (cell >= 0 && cell != obstacle && !solver->locked[cell] && !reached_by[cell]) {
                reached_by[cell] = (uint8_t)(move + 1);
                queue[count++] = cell;
            }
        }
    }
    route->count = 0;
    for (int cell = target; reached_by[target] && cell != board->black_index;) {
        enum slide_move move = reached_by[cell] - 1;
        route->reversed_moves[route->count++] = (uint8_t)move;
        cell = beside(board, cell, slide_opposite(move));
    }
    return reached_by[target];
}

static void follow(struct solver *solver, const struct route *route)
{
    for (int i = route->count - 1; i >= 0; i--)
        play(solver, route->reversed_moves[i]);
}

static void bring(struct solver *solver, int tile, int target)
{
    const struct slide_board *board = &solver->board;
    for (int cell = slide_cell_of(board, tile); cell != target && !solver->full;) {
        struct route best = {.count = INT_MAX};
        enum slide_move best_move = SLIDE_NO_MOVE;
        for (enum slide_move move = 0; move < SLIDE_NO_MOVE; move++) {
            int ahead = beside(board, cell, slide_opposite(move));
            struct route route;
            if (ahead >= 0 && !solver->locked[ahead] &&
                slide_steps_between(board, ahead, target) <
                    slide_steps_between(board, cell, target) &&
                find_route(solver, ahead, cell, &route) && route.count < best.count) {
                best = route;
                best_move = move;
            }
        }
        if (best_move != SLIDE_NO_MOVE)
            follow(solver, &best);
        cell = board->black_index;
        play(solver, best_move);
    }
}

static void finish_line(struct solver *solver, int first, int length, bool is_row)
{
    const struct slide_board *board = &solver->board;
    int along = is_row ? 1 : board->width;
    int inward = is_row ? board->width : 1;
    int last = first + (length - 1) * along;
    for (int cell = first; cell < last; cell += along) {
        bring(solver, cell + 1, cell);
        solver->locked[cell] = true;
    }
    if (board->tiles[last] != last + 1) {
        struct route route;
        bring(solver, last + 1, last + inward);
        if (board->black_index == last) {
            play(solver, is_row ? SLIDE_UP : SLIDE_LEFT);
        } else if (find_route(solver, last + inward - along, last + inward, &route)) {
            follow(solver, &route);
            for (const char *letter = corner_moves; *letter; letter++) {
                enum slide_move move =
                    (enum slide_move)strcspn(SLIDE_MOVE_LETTERS, (char[]){*letter, 0});
                play(solver, is_row ? move : slide_transposed(move));
            }
        }
    }
    solver->locked[last] = true;
}

static enum slide_move next_turn(const struct slide_board *board, bool clockwise)
{
    bool at_bottom = beside(board, board->black_index, SLIDE_UP) < 0;
    bool at_right = beside(board, board->black_index, SLIDE_LEFT) < 0;
    if ((at_bottom == at_right) == clockwise)
        return at_right ? SLIDE_RIGHT : SLIDE_LEFT;
    return at_bottom ? SLIDE_DOWN : SLIDE_UP;
}

/* The last three tiles can only go round, so the one choice is which way. */
static void turn_last_square(struct solver *solver)
{
    struct slide_board trial = solver->board;
    for (int turn = 0; turn < FULL_CIRCLE / 2 && !slide_is_solved(&trial); turn++)
        slide_apply(&trial, next_turn(&trial, true));
    bool clockwise = slide_is_solved(&trial);
    for (int turn = 0; turn < FULL_CIRCLE / 2 && !slide_is_solved(&solver->board); turn++)
        play(solver, next_turn(&solver->board, clockwise));
}

bool slide_row_by_row(const struct slide_board *board, struct slide_plan *plan)
{
    struct solver solver = {.board = *board, .plan = plan};
    int width = board->width;
    int height = board->height;
    while (width > 2 || height > 2) {
        int first = (board->height - height) * board->width + board->width - width;
        bool is_row = height >= width;
        finish_line(&solver, first, is_row ? width : height, is_row);
        height -= is_row;
        width -= !is_row;
    }
    turn_last_square(&solver);
    return !solver.full && slide_is_solved(&solver.board);
}
