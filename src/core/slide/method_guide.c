#include "core/slide/method_guide.h"

#include <string.h>

enum {
    MOST_SLIPS = 6 /* beyond that, mending is quicker than going back */
};

static bool same_board(const struct slide_board *a, const struct slide_board *b)
{
    return a->width == b->width && memcmp(a->tiles, b->tiles, sizeof a->tiles) == 0;
}

/* SLIDE_NO_MOVE unless one move leads from one to the other. */
static enum slide_move move_between(struct slide_board from, const struct slide_board *to)
{
    enum slide_move move;
    bool is_one = from.width == to->width && slide_run_to(&from, to->black_index, &move) == 1 &&
                  slide_apply(&from, move) && same_board(&from, to);
    return is_one ? move : SLIDE_NO_MOVE;
}

static bool keep_step_after(struct method_guide *guide, enum slide_move move)
{
    struct method_step *step = &guide->step;
    if (move == step->moves[0]) {
        memmove(step->moves, step->moves + 1, (size_t)--step->count);
        guide->slips -= guide->slips > 0;
        return step->count > 0;
    }
    int due = method_tile_due(&guide->board);
    if (due == step->tile && method_repeat_step(&guide->board, step)) {
        guide->slips = 0;
        return true;
    }
    bool is_spoiled = due < step->tile || (due == step->tile && step->action == METHOD_TURN_IN);
    if (!is_spoiled || guide->slips == MOST_SLIPS || step->count == METHOD_MOST_MOVES)
        return false;
    memmove(step->moves + 1, step->moves, (size_t)step->count++);
    step->moves[0] = (uint8_t)slide_opposite(move);
    guide->slips++;
    return true;
}

void method_guide_follow(struct method_guide *guide, const struct slide_board *board)
{
    if (same_board(&guide->board, board))
        return;
    enum slide_move move = move_between(guide->board, board);
    guide->board = *board;
    if (move != SLIDE_NO_MOVE && guide->step.count > 0 && keep_step_after(guide, move))
        return;
    method_next_step(board, &guide->step);
    guide->steps_begun++;
    guide->slips = 0;
}
