#include "core/slide/method.h"

#include "core/slide/hand.h"

#include <limits.h>
#include <string.h>

enum {
    TILES_LOOKED_AHEAD = 2,
    HOPELESS_MOVES = 4 * METHOD_MOST_MOVES,
    MOST_SLIPS = 6 /* beyond that, mending is quicker than going back */
};

/* The cells round a pair, as at the end of a row. For a column, mirror them in the diagonal.
 *
 *     home     corner
 *     doorway  beneath
 *     away
 */
struct pair {
    int first, second; /* tiles, which belong on `home` and `corner` */
    int home, corner, doorway, beneath, away;
};

static int first_of_last_two_rows(const struct slide_board *board)
{
    return slide_cells(board) - 2 * board->width + 1;
}

static int first_of_last_square(const struct slide_board *board)
{
    return slide_cells(board) - board->width - 1;
}

/* Returns 0 for a tile that is no pair's first. */
static int partner_of(const struct slide_board *board, int tile)
{
    if (tile >= first_of_last_two_rows(board))
        return tile < first_of_last_square(board) ? tile + board->width : 0;
    return tile % board->width == board->width - 1 ? tile + 1 : 0;
}

static struct pair pair_of(const struct slide_board *board, const struct method_step *step)
{
    int inward = step->is_column ? 1 : board->width;
    int home = step->tile - 1;
    int corner = step->partner - 1;
    return (struct pair){step->tile,      step->partner,    home, corner, home + inward,
                         corner + inward, home + 2 * inward};
}

static bool is_home(const struct slide_board *board, int tile)
{
    return board->tiles[tile - 1] == tile;
}

int method_tile_due(const struct slide_board *board)
{
    for (int tile = 1; tile < first_of_last_square(board); tile++) {
        int partner = partner_of(board, tile);
        if (!is_home(board, tile) || (partner && !is_home(board, partner)))
            return tile;
    }
    return slide_is_solved(board) ? slide_cells(board) : first_of_last_square(board);
}

bool method_has_finished(const struct slide_board *board, int tile_due, int cell)
{
    /* A cell of the last row is finished together with the one above it. */
    if (cell >= slide_cells(board) - board->width)
        cell -= board->width;
    return cell < tile_due - 1;
}

static enum method_action action_for_pair(const struct slide_board *board, struct pair pair)
{
    const uint8_t *tiles = board->tiles;
    bool is_parked = tiles[pair.corner] == pair.first;
    bool is_half_in = is_home(board, pair.first) && board->black_index == pair.corner;
    if ((is_parked || is_half_in) && tiles[pair.beneath] == pair.second)
        return METHOD_TURN_IN;
    if (is_parked && tiles[pair.home] == pair.second)
        return METHOD_CLEAR_AWAY;
    /* Parking leaves the blank on `home`, and it can only come out through the doorway. */
    bool must_pass = is_home(board, pair.first) || (is_parked && board->black_index == pair.home);
    return must_pass && tiles[pair.doorway] == pair.second ? METHOD_CLEAR_AWAY : METHOD_LINE_UP;
}

/* Stops short if on the way the pair turns out to need another step. */
static void line_up(struct hand *hand, struct pair pair)
{
    struct slide_board board = hand->board;
    hand_bring(hand, pair.first, pair.corner);
    hand->held[pair.corner] = true;
    if (action_for_pair(&hand->board, pair) == METHOD_LINE_UP)
        hand_bring(hand, pair.second, pair.beneath);
    int count = 0;
    while (count < hand->plan->count && action_for_pair(&board, pair) == METHOD_LINE_UP &&
           !(is_home(&board, pair.first) && is_home(&board, pair.second)))
        slide_apply(&board, hand->plan->moves[count++]);
    hand->plan->count = count;
    hand->board = board;
}

static void turn_in(struct hand *hand, struct pair pair)
{
    hand->held[pair.beneath] = true;
    hand_bring(hand, pair.first, pair.home);
    hand->held[pair.home] = true;
    hand_bring(hand, pair.second, pair.corner);
}

static void carry_out(struct hand *hand, const struct method_step *step)
{
    const struct slide_board *board = &hand->board;
    struct pair pair = pair_of(board, step);
    slide_plan_clear(hand->plan);
    for (int cell = 0; cell < slide_cells(board); cell++)
        hand->held[cell] = method_has_finished(board, step->tile, cell);
    switch (step->action) {
    case METHOD_BRING_HOME:
        hand_bring(hand, step->tile, step->tile - 1);
        break;
    case METHOD_LINE_UP:
        line_up(hand, pair);
        break;
    case METHOD_CLEAR_AWAY:
        hand_bring(hand, pair.second, pair.away);
        break;
    case METHOD_TURN_IN:
        turn_in(hand, pair);
        break;
    case METHOD_LAST_SQUARE:
        hand_turn_last_square(hand);
        break;
    }
}

struct method_step method_step_due(const struct slide_board *board)
{
    int tile = method_tile_due(board);
    struct method_step step = {.tile = tile, .partner = partner_of(board, tile)};
    step.is_column = step.partner && tile >= first_of_last_two_rows(board);
    if (step.partner)
        step.action = action_for_pair(board, pair_of(board, &step));
    else if (tile >= first_of_last_square(board))
        step.action = METHOD_LAST_SQUARE;
    return step;
}

/* The moves that it takes from here until a tile after `tile` is due. Spoils the hand's plan. */
static int moves_to_get_past(struct hand *hand, int tile)
{
    int moves = 0;
    while (!hand->has_failed && moves < HOPELESS_MOVES && !slide_is_solved(&hand->board) &&
           method_tile_due(&hand->board) <= tile) {
        struct method_step step = method_step_due(&hand->board);
        carry_out(hand, &step);
        moves += hand->plan->count;
    }
    return moves;
}

/* Of the ways that are equally natural, takes the one that leaves the next tiles best placed. */
static bool find_moves(const struct slide_board *board, struct method_step *step)
{
    struct slide_plan plan;
    struct method_step way = *step;
    int least_cost = INT_MAX;
    for (enum slide_move habit = 0; habit < SLIDE_NO_MOVE; habit++) {
        struct hand hand = {.board = *board, .plan = &plan, .habit = habit};
        carry_out(&hand, step);
        if (hand.has_failed || plan.count == 0 || plan.count > METHOD_MOST_MOVES)
            continue;
        way.count = plan.count;
        memcpy(way.moves, plan.moves, (size_t)plan.count);
        int cost = way.count + moves_to_get_past(&hand, step->tile + TILES_LOOKED_AHEAD);
        if (cost < least_cost) {
            least_cost = cost;
            *step = way;
        }
    }
    return least_cost < INT_MAX;
}

bool method_next_step(const struct slide_board *board, struct method_step *step)
{
    *step = method_step_due(board);
    return find_moves(board, step);
}

/* Finds the step's moves anew, from a board with the same tile due. Returns false if the step is
 * over, or its pair has come apart. */
static bool repeat_step(const struct slide_board *board, struct method_step *step)
{
    if (!step->partner)
        return find_moves(board, step);
    enum method_action needed = action_for_pair(board, pair_of(board, step));
    /* Clearing away goes on after the pair has come unstuck, or parking would stick it again. */
    bool goes_on = step->action == METHOD_CLEAR_AWAY && needed == METHOD_LINE_UP;
    return (needed == step->action || goes_on) && find_moves(board, step);
}

bool method_solve(const struct slide_board *board, int tile, struct slide_plan *plan)
{
    struct slide_board played = *board;
    struct method_step step;
    slide_plan_clear(plan);
    while (method_tile_due(&played) < tile && method_next_step(&played, &step))
        for (int i = 0; i < step.count; i++)
            if (!slide_apply(&played, step.moves[i]) || !slide_plan_add(plan, step.moves[i]))
                return false;
    return method_tile_due(&played) >= tile;
}

struct method_aim method_aim_of(const struct slide_board *board, const struct method_step *step)
{
    struct pair pair = pair_of(board, step);
    if (step->action == METHOD_CLEAR_AWAY)
        return (struct method_aim){pair.second, pair.away};
    if (step->action == METHOD_LINE_UP && board->tiles[pair.corner] == pair.first)
        return (struct method_aim){pair.second, pair.beneath};
    if (step->action == METHOD_LINE_UP)
        return (struct method_aim){pair.first, pair.corner};
    int tile = step->partner && is_home(board, step->tile) ? step->partner : step->tile;
    while (step->action == METHOD_LAST_SQUARE && tile < slide_cells(board) - 1 &&
           is_home(board, tile))
        tile++;
    return (struct method_aim){tile, tile - 1};
}

static bool same_board(const struct slide_board *a, const struct slide_board *b)
{
    return a->width == b->width && memcmp(a->tiles, b->tiles, sizeof a->tiles) == 0;
}

/* SLIDE_NO_MOVE unless one move leads from one to the other. */
static enum slide_move move_between(struct slide_board from, const struct slide_board *to)
{
    enum slide_move move;
    if (from.width != to->width || slide_run_to(&from, to->black_index, &move) != 1)
        return SLIDE_NO_MOVE;
    slide_apply(&from, move);
    return same_board(&from, to) ? move : SLIDE_NO_MOVE;
}

static bool keep_step_after(struct method_guide *guide, enum slide_move move)
{
    struct method_step *step = &guide->step;
    if (move == step->moves[0]) {
        step->count--;
        memmove(step->moves, step->moves + 1, (size_t)step->count);
        if (guide->slips > 0)
            guide->slips--;
        return step->count > 0;
    }
    int due = method_tile_due(&guide->board);
    if (due == step->tile && repeat_step(&guide->board, step)) {
        guide->slips = 0;
        return true;
    }
    bool is_spoiled = due < step->tile || (due == step->tile && step->action == METHOD_TURN_IN);
    if (!is_spoiled || guide->slips == MOST_SLIPS || step->count == METHOD_MOST_MOVES)
        return false;
    memmove(step->moves + 1, step->moves, (size_t)step->count);
    step->count++;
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
