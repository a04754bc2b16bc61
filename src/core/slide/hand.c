#include "core/slide/hand.h"

#include "base/array.h"

#include <limits.h>
#include <stdlib.h>

enum {
    FULL_CIRCLE = 12 /* moves that bring a 2x2 square back to where it was */
};

struct route {
    int count;
    uint8_t reversed_moves[SLIDE_MAX_CELLS];
};

static void hand_slide(struct hand *hand, enum slide_move move)
{
    if (!slide_apply(&hand->board, move) || !slide_plan_add(hand->plan, move))
        hand->has_failed = true;
}

/* The blank's shortest way to `target` past held cells and `obstacle`. */
static bool find_route(const struct hand *hand, int target, int obstacle, struct route *route)
{
    const struct slide_board *board = &hand->board;
    uint8_t reached_by[SLIDE_MAX_CELLS] = {0};
    int queue[SLIDE_MAX_CELLS];
    int count = 0;
    queue[count++] = board->black_index;
    reached_by[board->black_index] = SLIDE_NO_MOVE + 1;
    for (int next = 0; next < count && !reached_by[target]; next++) {
        for (unsigned i = 0; i < SLIDE_NO_MOVE; i++) {
            enum slide_move move = (enum slide_move)(i ^ hand->habit);
            int cell = slide_source(board, queue[next], move);
            if (cell >= 0 && cell != obstacle && !hand->held[cell] && !reached_by[cell]) {
                reached_by[cell] = (uint8_t)(move + 1);
                queue[count++] = cell;
            }
        }
    }
    route->count = 0;
    for (int cell = target; reached_by[target] && cell != board->black_index;) {
        enum slide_move move = reached_by[cell] - 1;
        route->reversed_moves[route->count++] = (uint8_t)move;
        cell = slide_source(board, cell, slide_opposite(move));
    }
    return reached_by[target];
}

static void follow(struct hand *hand, const struct route *route)
{
    for (int i = route->count - 1; i >= 0; i--)
        hand_slide(hand, route->reversed_moves[i]);
}

/* A zigzag costs three moves a cell and a straight line five, so it pays to begin along the longer
 * side of the way. */
static bool is_along_shorter_side(const struct slide_board *board, int from, int to,
                                  enum slide_move move)
{
    int across = abs(from % board->width - to % board->width);
    int down = abs(from / board->width - to / board->width);
    bool is_sideways = move == SLIDE_LEFT || move == SLIDE_RIGHT;
    return is_sideways ? across < down : down < across;
}

void hand_bring(struct hand *hand, int tile, int target)
{
    const struct slide_board *board = &hand->board;
    for (int cell = slide_cell_of(board, tile); cell != target && !hand->has_failed;) {
        struct route best = {0};
        int least_cost = INT_MAX;
        enum slide_move best_move = SLIDE_NO_MOVE;
        for (unsigned i = 0; i < SLIDE_NO_MOVE; i++) {
            enum slide_move move = (enum slide_move)(i ^ hand->habit);
            int ahead = slide_source(board, cell, slide_opposite(move));
            struct route route;
            if (ahead < 0 || hand->held[ahead] ||
                slide_steps_between(board, ahead, target) >
                    slide_steps_between(board, cell, target) ||
                !find_route(hand, ahead, cell, &route))
                continue;
            int cost = route.count;
            if (is_along_shorter_side(board, cell, target, move))
                cost++;
            if (cost < least_cost) {
                least_cost = cost;
                best = route;
                best_move = move;
            }
        }
        follow(hand, &best);
        cell = board->black_index;
        hand_slide(hand, best_move);
    }
}

static enum slide_move next_turn(const struct slide_board *board, bool clockwise)
{
    bool at_bottom = slide_source(board, board->black_index, SLIDE_UP) < 0;
    bool at_right = slide_source(board, board->black_index, SLIDE_LEFT) < 0;
    if ((at_bottom == at_right) == clockwise)
        return at_right ? SLIDE_RIGHT : SLIDE_LEFT;
    return at_bottom ? SLIDE_DOWN : SLIDE_UP;
}

/* The last three tiles can only go round, so the one choice is which way. */
void hand_turn_last_square(struct hand *hand)
{
    struct slide_board trial = hand->board;
    for (int turn = 0; turn < FULL_CIRCLE / 2 && !slide_is_solved(&trial); turn++)
        slide_apply(&trial, next_turn(&trial, true));
    bool clockwise = slide_is_solved(&trial);
    for (int turn = 0; turn < FULL_CIRCLE / 2 && !slide_is_solved(&hand->board); turn++)
        hand_slide(hand, next_turn(&hand->board, clockwise));
}

/* The last tile of a row cannot be pushed in without moving its neighbour. These moves do it, from
 * just below its home, with the blank on its left. */
static const enum slide_move corner_moves[] = {
    SLIDE_UP, SLIDE_LEFT,  SLIDE_DOWN, SLIDE_DOWN, SLIDE_RIGHT, SLIDE_UP, SLIDE_LEFT,
    SLIDE_UP, SLIDE_RIGHT, SLIDE_DOWN, SLIDE_DOWN, SLIDE_LEFT,  SLIDE_UP};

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
        struct route route;
        if (board->black_index == last) {
            hand_slide(hand, is_row ? SLIDE_UP : SLIDE_LEFT);
        } else if (find_route(hand, last + inward - along, last + inward, &route)) {
            follow(hand, &route);
            for (int i = 0; i < COUNT_OF(corner_moves); i++)
                hand_slide(hand, is_row ? corner_moves[i] : slide_transposed(corner_moves[i]));
        } else {
            hand->has_failed = true;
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
        if (height >= width) {
            finish_line(&hand, first, width, true);
            height--;
        } else {
            finish_line(&hand, first, height, false);
            width--;
        }
    }
    hand_turn_last_square(&hand);
    return !hand.has_failed && slide_is_solved(&hand.board);
}
