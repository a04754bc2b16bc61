#include "core/slide/rows.h"

#include "core/slide/hand.h"

#include <string.h>

/* The last tile of a row cannot be pushed in without moving its neighbour. These moves do it, from
 * just below its home, with the blank on its left. */
static const char corner_moves[] = "ULDDRULURDDLU";

static void finish_line(struct hand *hand, int first, int length, bool is_row)
{
    const struct slide_board *board = &hand->board;
    int along = is_row ? 1 : board->width;
    int inward = is_row ? board->width : 1;
    int last = first + (length - 1) * along;
    for (int cell = first; cell < last; cell += along) {
        hand_bring(hand, cell + 1, cell);
        hand->held[cell] = true;
    }
    if (board->tiles[last] != last + 1) {
        hand_bring(hand, last + 1, last + inward);
        if (board->black_index == last) {
            hand_slide(hand, is_row ? SLIDE_UP : SLIDE_LEFT);
        } else {
            hand_move_blank(hand, last + inward - along, last + inward);
            for (const char *letter = corner_moves; *letter; letter++) {
                enum slide_move move =
                    (enum slide_move)strcspn(SLIDE_MOVE_LETTERS, (char[]){*letter, 0});
                hand_slide(hand, is_row ? move : slide_transposed(move));
            }
        }
    }
    hand->held[last] = true;
}

bool slide_row_by_row(const struct slide_board *board, struct slide_plan *plan)
{
    struct hand hand = {.board = *board, .plan = plan};
    int width = board->width;
    int height = board->height;
    while (width > 2 || height > 2) {
        int first = (board->height - height) * board->width + board->width - width;
        bool is_row = height >= width;
        finish_line(&hand, first, is_row ? width : height, is_row);
        height -= is_row;
        width -= !is_row;
    }
    hand_turn_last_square(&hand);
    return !hand.has_failed && slide_is_solved(&hand.board);
}
