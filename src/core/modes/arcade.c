#include "core/modes/arcade.h"

#include "base/numbers.h"
#include "core/link/path.h"

enum {
    FIRST_LIVES = 3,
    FIRST_TIPS = 4,
    FIRST_SHUFFLES = 2,
    PAIR_POINTS = 10,
    COMBO_POINTS = 5, /* for each quick pair before this one */
    LONGEST_PAID_COMBO = 8,
    POINTS_A_SECOND = 5,
};

/* Tuned with the benchmark's simulated players. Stage 3 has few kinds because a sideways shift
 * leaves players stuck far more often than the stages round it. */
const struct arcade_stage arcade_stages[ARCADE_STAGES] = {
    {SHIFT_NONE, 16, 240000, 3000},          {SHIFT_DOWN, 16, 200000, 3000},
    {SHIFT_LEFT, 16, 180000, 2500},          {SHIFT_APART_ROWS, 28, 150000, 2200},
    {SHIFT_APART_COLUMNS, 28, 130000, 2000}, {SHIFT_MIDDLE_ROW, 28, 120000, 2000},
    {SHIFT_MIDDLE_COLUMN, 30, 100000, 1800}, {SHIFT_SHEAR_ROWS, 32, 90000, 1800},
    {SHIFT_SHEAR_COLUMNS, 34, 85000, 1700},  {SHIFT_OUTWARD, 36, 75000, 1600},
    {SHIFT_INWARD, 36, 60000, 1400},
};

struct arcade arcade_start(void)
{
    return (struct arcade){.lives = FIRST_LIVES,
                           .tips = FIRST_TIPS,
                           .shuffles = FIRST_SHUFFLES,
                           .deadline = arcade_stages[0].bar_ms};
}

struct rules arcade_stage_rules(uint64_t run_seed, int stage)
{
    return (struct rules){.puzzle = PUZZLE_LINK,
                          .width = ARCADE_WIDTH,
                          .height = ARCADE_HEIGHT,
                          .seed = run_seed + (uint64_t)stage,
                          .kinds = arcade_stages[stage].kinds,
                          .shift = arcade_stages[stage].shift};
}

struct rules arcade_rules(void)
{
    struct rules rules = arcade_stage_rules(0, 0);
    rules.arcade = true;
    return rules;
}

bool arcade_is_stage_board(const struct link_board *board)
{
    return board->width == ARCADE_WIDTH && board->height == ARCADE_HEIGHT &&
           board->tiles == ARCADE_WIDTH * ARCADE_HEIGHT && !link_odd_kind(board);
}

static void award(struct arcade *arcade, int *column, int points)
{
    *column += points;
    arcade->score += points;
}

static void finish_stage(struct arcade *arcade, int64_t time)
{
    award(arcade, &arcade->tally.time, (int)((arcade->deadline - time) / 1000) * POINTS_A_SECOND);
    arcade->lives++;
    arcade->tips++;
    arcade->shuffles += arcade->stage % 2;
    arcade->over = arcade->beaten = arcade->stage == ARCADE_STAGES - 1;
}

static void notice_if_stuck(struct arcade *arcade, const struct link_board *board)
{
    arcade->stuck = board->tiles > 0 && link_count_pairs(board) == 0;
    if (arcade->stuck) {
        arcade->combo = 0;
        arcade->over = --arcade->lives == 0;
    }
}

void arcade_pair_taken(struct arcade *arcade, const struct link_board *board, int64_t time)
{
    const struct arcade_stage *stage = &arcade_stages[arcade->stage];
    arcade->combo = time - arcade->last_pair <= ARCADE_COMBO_MS ? arcade->combo + 1 : 1;
    arcade->last_pair = time;
    arcade->tally.best_combo = max_int(arcade->tally.best_combo, arcade->combo);
    award(arcade, &arcade->tally.pairs, PAIR_POINTS + 2 * arcade->stage);
    award(arcade, &arcade->tally.combos,
          COMBO_POINTS * min_int(arcade->combo - 1, LONGEST_PAID_COMBO));
    arcade->deadline = min_int64(arcade->deadline + stage->top_up_ms, time + stage->bar_ms);
    notice_if_stuck(arcade, board);
    if (board->tiles == 0)
        finish_stage(arcade, time);
}

void arcade_shuffled(struct arcade *arcade, const struct link_board *board)
{
    arcade->shuffles -= !arcade->stuck;
    notice_if_stuck(arcade, board);
}

void arcade_next_stage(struct arcade *arcade, int64_t time)
{
    arcade->stage++;
    arcade->combo = 0;
    arcade->deadline = time + arcade_stages[arcade->stage].bar_ms;
    arcade->tally = (struct arcade_tally){0};
}
