#include "core/slide/searches.h"

#include "base/numbers.h"
#include "base/parallel.h"
#include "core/slide/beam.h"
#include "core/slide/hand.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Up to this size and this ratio of the sides, a beam seldom stalls on its way to the goal. */
    SMALL_CELLS = 64,
    SMALL_ASPECT = 6,
    SMALLEST_ROW_BOARD = 3,
    /* Work is counted in positions made. */
    PLAY_WORK = 1200000,
    DIRECT_WORK = 500000, /* on a large board, where each position is dearer */
    LIGHT_WORK = 150000,
    EASY_CELLS = 16, /* light work is enough */
    /* A beam has stalled after this many times the moves that were expected, and some more. */
    PATIENCE = 2,
    EXTRA_PATIENCE = 40,
};

/* The sweep takes this many moves for each step of Manhattan distance, less some for each cell. */
static const double SWEEP_PER_STEP = 1.18;
static const double SWEEP_PER_CELL = -1.75;

/* One attempt at the board. Two run side by side, from different ends or sides. */
struct lane {
    const struct slide_board *board;
    bool is_contrary; /* takes columns before rows, and searches from the goal backwards */
    size_t memory;
    int to_beat;
    struct pace pace;

    struct slide_board rest; /* what is left to solve */
    bool is_mirrored;        /* applies to both `rest` and `plan` */
    bool found;
    struct slide_plan plan;
    struct slide_plan stage; /* the moves of one beam */
};

/* A rough fit to solutions found: a little over the distance, and some moves to sort each tile. */
static int expected_moves(const struct slide_board *board)
{
    const double per_step = 1.2;
    const double most_sorting_per_step = 2;
    double per_tile = fmin((board->width + board->height) / 7.0, 3);
    int distance = slide_manhattan(board);
    return (int)(per_step * distance +
                 fmin(per_tile * slide_cells(board), most_sorting_per_step * distance));
}

static void mirror(struct lane *lane)
{
    lane->rest = slide_transpose(&lane->rest);
    slide_plan_transpose(&lane->plan);
    lane->is_mirrored = !lane->is_mirrored;
}

static void reverse(struct slide_plan *plan)
{
    for (int front = 0, back = plan->count - 1; front <= back; front++, back--) {
        enum slide_move move = plan->moves[front];
        plan->moves[front] = (uint8_t)slide_opposite(plan->moves[back]);
        plan->moves[back] = (uint8_t)slide_opposite(move);
    }
}

static struct slide_board without_top_row(const struct slide_board *board)
{
    struct slide_board rest = {.width = board->width,
                               .height = board->height - 1,
                               .black_index = board->black_index - board->width};
    for (int cell = 0; cell < slide_cells(&rest); cell++)
        if (cell != rest.black_index)
            rest.tiles[cell] = (uint8_t)(board->tiles[cell + board->width] - board->width);
    return rest;
}

/* Runs one beam on the rest of the board, and plays its moves. */
static bool run_beam(struct lane *lane, enum beam_aim aim, int longest)
{
    struct slide_board goal = slide_goal(lane->rest.width, lane->rest.height);
    int moves_to_beat = lane->to_beat - lane->plan.count;
    bool backwards = lane->is_contrary && aim == AIM_GOAL;
    struct beam_task task = {.board = &lane->rest,
                             .goal = &goal,
                             .aim = aim,
                             .longest = min_int(longest, moves_to_beat),
                             .expected = min_int(expected_moves(&lane->rest), moves_to_beat),
                             .memory = lane->memory,
                             .pace = &lane->pace};
    if (backwards) {
        task.board = &goal;
        task.goal = &lane->rest;
    }
    struct slide_plan *moves = &lane->stage;
    if (!slide_beam(&task, moves))
        return false;
    if (backwards)
        reverse(moves);
    for (int i = 0; i < moves->count; i++)
        if (slide_plan_add(&lane->plan, moves->moves[i]))
            slide_apply(&lane->rest, moves->moves[i]);
    return true;
}

static int patience(const struct slide_board *board)
{
    return PATIENCE * expected_moves(board) + EXTRA_PATIENCE;
}

static bool is_small(const struct slide_board *board)
{
    return slide_cells(board) <= SMALL_CELLS && board->width <= SMALL_ASPECT * board->height &&
           board->height <= SMALL_ASPECT * board->width;
}

static void start_lane(struct lane *lane)
{
    lane->rest = *lane->board;
    lane->is_mirrored = false;
    slide_plan_clear(&lane->plan);
}

static void solve_directly(void *context)
{
    struct lane *lane = context;
    start_lane(lane);
    lane->found = run_beam(lane, AIM_GOAL, patience(&lane->rest));
}

static void solve_in_stages(void *context)
{
    struct lane *lane = context;
    const struct slide_board *rest = &lane->rest;
    start_lane(lane);
    if (lane->is_contrary)
        mirror(lane);
    int sweep = (int)(SWEEP_PER_STEP * slide_manhattan(rest) + SWEEP_PER_CELL * slide_cells(rest));
    if (!is_small(rest) && sweep > 0)
        run_beam(lane, AIM_NEARER, sweep);
    for (;;) {
        bool is_solved = is_small(rest) && run_beam(lane, AIM_GOAL, patience(rest));
        if (is_solved || max_int(rest->width, rest->height) <= SMALLEST_ROW_BOARD)
            break;
        /* Beams only do rows, so a column is done in the mirror. */
        if (rest->width > rest->height)
            mirror(lane);
        if (!run_beam(lane, AIM_TOP_ROW, patience(rest)))
            break;
        lane->rest = without_top_row(rest);
    }
    lane->found = slide_row_by_row(rest, &lane->plan);
    if (lane->is_mirrored)
        slide_plan_transpose(&lane->plan);
}

/* Runs the lanes, and keeps a plan of theirs that is shorter than `best`. */
static void improve(struct lane lanes[2], void (*method)(void *lane), struct pace pace,
                    bool two_threads, struct slide_plan *best)
{
    if (best->shortest)
        return;
    for (int i = 0; i < 2; i++) {
        lanes[i].pace = pace;
        lanes[i].to_beat = best->count;
    }
    if (two_threads)
        run_both(method, &lanes[0], &lanes[1], true);
    else
        method(&lanes[0]);
    for (int i = 0; i < 2; i++)
        if (lanes[i].found && lanes[i].plan.count < best->count &&
            slide_plan_wins(lanes[i].board, &lanes[i].plan))
            slide_plan_copy(best, &lanes[i].plan);
    best->shortest = best->count == slide_manhattan(lanes[0].board);
}

bool slide_solve_short(const struct slide_board *board, const struct budget *budget,
                       bool use_all_time, bool two_threads, struct slide_plan *plan)
{
    slide_plan_clear(plan);
    if (!slide_row_by_row(board, plan))
        return false;
    plan->shortest = plan->count == slide_manhattan(board);
    struct lane *lanes = calloc(2, sizeof *lanes);
    if (!lanes)
        return true;
    for (int i = 0; i < 2; i++) {
        lanes[i].board = board;
        lanes[i].is_contrary = i == 1;
        lanes[i].memory = budget->memory / (two_threads ? 2 : 1);
    }
    /* Stages would upset a board that is nearly done. */
    if (!is_small(board) && slide_manhattan(board) <= slide_cells(board))
        improve(lanes, solve_directly, pace_by_work(budget, DIRECT_WORK), two_threads, plan);
    bool is_direct = lanes[0].found || lanes[1].found;
    /* Ahead of a timed pass, a light one gives a length to beat and an answer to fall back on. */
    int work = use_all_time || slide_cells(board) <= EASY_CELLS ? LIGHT_WORK : PLAY_WORK;
    if (!is_direct)
        improve(lanes, solve_in_stages, pace_by_work(budget, work), two_threads, plan);
    if (use_all_time && !plan->shortest)
        improve(lanes, is_direct ? solve_directly : solve_in_stages, pace_by_time(&lanes[0].pace),
                two_threads, plan);
    free(lanes);
    return true;
}
