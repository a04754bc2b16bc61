#include "core/slide/board.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct slide_board slide_goal(int width, int height)
{
    assert(width <= SLIDE_MAX_SIDE && height <= SLIDE_MAX_SIDE);
    struct slide_board board = {
        .width = width, .height = height, .black_index = width * height - 1};
    for (int cell = 0; cell < board.black_index; cell++)
        board.tiles[cell] = (uint8_t)(cell + 1);
    return board;
}

bool slide_is_solved(const struct slide_board *board)
{
    for (int cell = 0; cell < slide_cells(board) - 1; cell++)
        if (board->tiles[cell] != cell + 1)
            return false;
    return true;
}

int slide_steps_between(const struct slide_board *board, int a, int b)
{
    return abs(a / board->width - b / board->width) + abs(a % board->width - b % board->width);
}

/* A slide is one swap, and takes the blank one step. So the swaps that would sort the board and
 * the blank's steps from home are both even or both odd. */
bool slide_is_solvable(const struct slide_board *board)
{
    int last = slide_cells(board) - 1;
    bool sorted[SLIDE_MAX_CELLS] = {false};
    int swaps = 0;
    for (int start = 0; start <= last; start++) {
        for (int cell = start; !sorted[cell];) {
            sorted[cell] = true;
            if (cell != start)
                swaps++;
            cell = board->tiles[cell] ? board->tiles[cell] - 1 : last;
        }
    }
    return (swaps + slide_steps_between(board, board->black_index, last)) % 2 == 0;
}

int slide_source(const struct slide_board *board, int blank, enum slide_move move)
{
    int width = board->width;
    switch (move) {
    case SLIDE_UP:
        return blank + width < slide_cells(board) ? blank + width : -1;
    case SLIDE_DOWN:
        return blank >= width ? blank - width : -1;
    case SLIDE_LEFT:
        return blank % width < width - 1 ? blank + 1 : -1;
    case SLIDE_RIGHT:
        return blank % width > 0 ? blank - 1 : -1;
    default:
        return -1;
    }
}

bool slide_apply(struct slide_board *board, enum slide_move move)
{
    int source = slide_source(board, board->black_index, move);
    if (source < 0)
        return false;
    board->tiles[board->black_index] = board->tiles[source];
    board->tiles[source] = 0;
    board->black_index = source;
    return true;
}

int slide_run_to(const struct slide_board *board, int cell, enum slide_move *move)
{
    int below = cell / board->width - board->black_index / board->width;
    int to_right = cell % board->width - board->black_index % board->width;
    if (below == 0) {
        *move = to_right > 0 ? SLIDE_LEFT : SLIDE_RIGHT;
        return abs(to_right);
    }
    *move = below > 0 ? SLIDE_UP : SLIDE_DOWN;
    return to_right == 0 ? abs(below) : 0;
}

int slide_cell_of(const struct slide_board *board, int tile)
{
    int cell = 0;
    while (cell < slide_cells(board) - 1 && board->tiles[cell] != tile)
        cell++;
    return cell;
}

int slide_manhattan(const struct slide_board *board)
{
    int sum = 0;
    for (int cell = 0; cell < slide_cells(board); cell++)
        if (board->tiles[cell])
            sum += slide_steps_between(board, cell, board->tiles[cell] - 1);
    return sum;
}

struct slide_board slide_from_blank_first(const struct slide_board *board)
{
    int cells = slide_cells(board);
    struct slide_board turned = *board;
    for (int cell = 0; cell < cells; cell++)
        turned.tiles[cells - 1 - cell] = (uint8_t)((cells - board->tiles[cell]) % cells);
    turned.black_index = cells - 1 - board->black_index;
    return turned;
}

static int mirrored_cell(const struct slide_board *board, int cell)
{
    return cell % board->width * board->height + cell / board->width;
}

struct slide_board slide_transpose(const struct slide_board *board)
{
    struct slide_board mirrored = {.width = board->height,
                                   .height = board->width,
                                   .black_index = mirrored_cell(board, board->black_index)};
    for (int cell = 0; cell < slide_cells(board); cell++)
        if (board->tiles[cell])
            mirrored.tiles[mirrored_cell(board, cell)] =
                (uint8_t)(mirrored_cell(board, board->tiles[cell] - 1) + 1);
    return mirrored;
}

void slide_plan_clear(struct slide_plan *plan)
{
    plan->count = 0;
    plan->shortest = false;
}

bool slide_plan_add(struct slide_plan *plan, enum slide_move move)
{
    if (plan->count > 0 && plan->moves[plan->count - 1] == slide_opposite(move))
        plan->count--;
    else if (plan->count < SLIDE_MAX_PLAN)
        plan->moves[plan->count++] = (uint8_t)move;
    else
        return false;
    return true;
}

void slide_plan_transpose(struct slide_plan *plan)
{
    for (int i = 0; i < plan->count; i++)
        plan->moves[i] = (uint8_t)slide_transposed(plan->moves[i]);
}

void slide_plan_copy(struct slide_plan *to, const struct slide_plan *from)
{
    to->count = from->count;
    to->shortest = from->shortest;
    memcpy(to->moves, from->moves, (size_t)from->count);
}

bool slide_plan_wins(const struct slide_board *board, const struct slide_plan *plan)
{
    struct slide_board played = *board;
    for (int i = 0; i < plan->count; i++)
        if (!slide_apply(&played, plan->moves[i]))
            return false;
    return slide_is_solved(&played);
}
