#include "core/slide/short.h"

#include "core/numbers.h"
#include "core/parallel.h"
#include "core/slide/beam.h"
#include "core/slide/rows.h"

#include <math.h>
#include <stdlib.h>

enum {
    ONE_BEAM_CELLS = 36,
    ONE_BEAM_SIDE = 8,
    /* In positions kept. */
    FIXED_WORK = 2400000,
    TRIAL_WORK = 300000,
    NARROWEST = 64,
    STEPS_TO_MEASURE = 50000,
};

/* One attempt at the whole board. Two run side by side, with different tastes. */
struct lane {
    const struct slide_board *board;
    const struct budget *budget;
    size_t memory;
    double power;
    bool prefers_columns;
    int expected_length;
    int width; /* with `fills_time`, the most */
    bool fills_time;

    int moves_before, widening; /* the current beam */
    double seconds_at_mark, seconds_a_step;
    int steps_since_mark;
    bool found;
    struct slide_plan plan;
};

/* Spreads the time that is left over the moves that are expected. */
static int next_width(void *context, int depth, int kept)
{
    struct lane *lane = context;
    double seconds = budget_seconds_left(lane->budget);
    if (seconds <= 0 || !lane->fills_time)
        return seconds > 0 ? lane->widening * lane->width : 0;
    lane->steps_since_mark += kept;
    if (lane->steps_since_mark >= STEPS_TO_MEASURE) {
        lane->seconds_a_step +=
            ((lane->seconds_at_mark - seconds) / lane->steps_since_mark - lane->seconds_a_step) / 4;
        lane->seconds_at_mark = seconds;
        lane->steps_since_mark = 0;
    }
    int moves_left = max_int(lane->expected_length - lane->moves_before - depth, 0) + 8 +
                     lane->expected_length / 32;
    return (int)fmax(
        NARROWEST, fmin(lane->widening * lane->width, seconds / lane->seconds_a_step / moves_left));
}

/* The top row is finished. */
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

/* Runs one beam, and plays its moves on `board`. */
static bool run_beam(struct lane *lane, struct slide_board *board, bool top_row_only)
{
    int distance = slide_manhattan(board);
    int longest =
        top_row_only ? distance + 20 * (board->width + board->height) + 100 : 2 * distance + 80;

    size_t affordable = lane->memory / beam_bytes_a_position(slide_cells(board), longest);
    /* The last tiles are where a narrow beam stalls, and they take few moves. */
    lane->widening = top_row_only || lane->plan.count == 0 ? 1 : 3;
    struct beam_task task = {
        board,       top_row_only,
        lane->power, (int)fmax(1, fmin(lane->widening * lane->width, (double)affordable)),
        longest,     next_width,
        lane};
    lane->moves_before = lane->plan.count;
    bool found = slide_beam(&task, &lane->plan);
    for (int i = lane->moves_before; i < lane->plan.count; i++)
        slide_apply(board, lane->plan.moves[i]);
    return found;
}

/* Beams only do rows, so for a column the board and the plan so far are mirrored. */
static void run_lane(void *context)
{
    struct lane *lane = context;
    struct slide_board rest = *lane->board;
    bool is_mirrored = false;
    slide_plan_clear(&lane->plan);
    lane->seconds_at_mark = budget_seconds_left(lane->budget);
    for (;;) {
        bool is_small = slide_cells(&rest) <= ONE_BEAM_CELLS &&
                        max_int(rest.width, rest.height) <= ONE_BEAM_SIDE;
        if ((is_small && run_beam(lane, &rest, false)) || max_int(rest.width, rest.height) <= 3)
            break;
        if (rest.width > rest.height ||
            (rest.width == rest.height && lane->prefers_columns != is_mirrored)) {
            rest = slide_transpose(&rest);
            slide_plan_transpose(&lane->plan);
            is_mirrored = !is_mirrored;
        }
        if (!run_beam(lane, &rest, true))
            break;
        rest = without_top_row(&rest);
    }
    lane->found = slide_row_by_row(&rest, &lane->plan);
    if (is_mirrored)
        slide_plan_transpose(&lane->plan);
}

/* Runs the lanes, and keeps a plan of theirs that is shorter than `best`. */
static void improve(struct lane lanes[2], int width, bool two_threads, struct slide_plan *best)
{
    for (int i = 0; i < 2; i++) {
        lanes[i].width = max_int(width, NARROWEST);
        lanes[i].expected_length = best->count;
    }
    if (two_threads)
        run_both(run_lane, &lanes[0], &lanes[1], true);
    else
        run_lane(&lanes[0]);
    for (int i = 0; i < 2; i++)
        if (lanes[i].found && lanes[i].plan.count < best->count &&
            slide_plan_wins(lanes[i].board, &lanes[i].plan))
            slide_plan_copy(best, &lanes[i].plan);
}

bool slide_solve_short(const struct slide_board *board, const struct budget *budget,
                       bool use_all_time, bool two_threads, struct slide_plan *plan)
{
    slide_plan_clear(plan);
    if (!slide_row_by_row(board, plan))
        return false;
    struct lane *lanes = calloc(2, sizeof *lanes);
    if (!lanes)
        return true;
    for (int i = 0; i < 2; i++) {
        lanes[i].board = board;
        lanes[i].budget = budget;
        lanes[i].memory = budget->memory / (two_threads ? 2 : 1);
        lanes[i].power = i == 0 ? 1.7 : 1.85;
        lanes[i].prefers_columns = i == 1;
    }
    int distance = slide_manhattan(board);
    int likely_length = distance * 8 / 5 + 40;
    double seconds_before = budget_seconds_left(budget);
    improve(lanes, (use_all_time ? TRIAL_WORK : FIXED_WORK) / likely_length, two_threads, plan);
    if (use_all_time && plan->count > distance) {
        double seconds = budget_seconds_left(budget);
        double seconds_a_step = (seconds_before - seconds) / TRIAL_WORK;
        for (int i = 0; i < 2; i++) {
            lanes[i].fills_time = true;
            lanes[i].seconds_a_step = seconds_a_step;
        }
        improve(lanes, (int)fmin(1e7, fmax(0, 1.5 * seconds / seconds_a_step / plan->count)),
                two_threads, plan);
    }
    plan->shortest = plan->count == distance;
    free(lanes);
    return true;
}
