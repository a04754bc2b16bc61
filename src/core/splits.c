#include "core/splits.h"

#include "core/slide/method.h"

static bool has_row_and_those_above(const struct slide_board *board, int row)
{
    return row == board->height - 1 ? slide_is_solved(board)
                                    : method_tile_due(board) > (row + 1) * board->width;
}

static int method_moves_for(const struct slide_board *board, int last_row)
{
    struct slide_plan plan;
    int tile =
        last_row == board->height - 1 ? slide_cells(board) : (last_row + 1) * board->width + 1;
    return method_solve(board, tile, &plan) ? plan.count : 0;
}

void splits_of(const struct game *game, struct splits *splits)
{
    struct slide_board board = game->dealt.slide;
    struct split *whole = &splits->whole;
    *splits = (struct splits){.count = board.height - 1, .whole.last_row = board.height - 1};
    for (int i = 0; i < splits->count; i++) {
        struct split *split = &splits->items[i];
        bool is_last = i == splits->count - 1;
        *split = (struct split){.first_row = i, .last_row = i + is_last};
        split->method_moves = method_moves_for(&board, split->last_row);
        while (whole->moves < game->steps_played &&
               !has_row_and_those_above(&board, split->last_row)) {
            const struct event *move = game_step(game, whole->moves);
            splits->runs +=
                whole->moves == 0 || move->slide != game_step(game, whole->moves - 1)->slide;
            slide_apply(&board, move->slide);
            split->moves++;
            split->time = move->time - whole->time;
            whole->moves++;
        }
        whole->time += split->time;
        whole->method_moves += split->method_moves;
    }
}
