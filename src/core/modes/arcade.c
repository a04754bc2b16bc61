#include "core/modes/arcade.h"

#include "base/numbers.h"
#include "core/game.h"
#include "core/link/path.h"
#include "core/modes/modes.h"

#include <assert.h>

enum {
    FIRST_LIVES = 3,
    FIRST_TIPS = 4,
    FIRST_SHUFFLES = 2,
    POINTS_A_SECOND = 5,
    STUCK_PAUSE_MS = 1200,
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

struct rules arcade_stage_rules(uint64_t run_seed, int stage)
{
    assert(stage >= 0 && stage < ARCADE_STAGES);
    return (struct rules){.mode = &free_play_mode,
                          .puzzle = PUZZLE_LINK,
                          .width = ARCADE_WIDTH,
                          .height = ARCADE_HEIGHT,
                          .seed = run_seed + (uint64_t)stage,
                          .kinds = arcade_stages[stage].kinds,
                          .shift = arcade_stages[stage].shift};
}

struct rules arcade_rules(void)
{
    return (struct rules){.mode = &arcade_mode,
                          .puzzle = PUZZLE_LINK,
                          .width = ARCADE_WIDTH,
                          .height = ARCADE_HEIGHT};
}

struct rules arcade_practice_rules(int number)
{
    struct rules rules = arcade_rules();
    rules.mode = &practice_mode;
    rules.number = number;
    return rules;
}

int arcade_stages_reached(int pairs_taken)
{
    return min_int(1 + pairs_taken / (ARCADE_WIDTH * ARCADE_HEIGHT / 2), ARCADE_STAGES);
}

struct arcade_reward arcade_reward_for(int stage)
{
    /* Every second stage earns a shuffle. */
    return (struct arcade_reward){.lives = 1, .tips = 1, .shuffles = stage % 2};
}

static void begin(struct game *game)
{
    int stage = max_int(game->rules.number - 1, 0);
    game->run = (struct run){.stage = stage,
                             .stage_count = ARCADE_STAGES,
                             .lives = FIRST_LIVES,
                             .tips = FIRST_TIPS,
                             .shuffles = FIRST_SHUFFLES,
                             .deadline = arcade_stages[stage].bar_ms};
}

static bool is_stage_board(const struct link_board *board)
{
    return board && board->width == ARCADE_WIDTH && board->height == ARCADE_HEIGHT &&
           board->tiles == ARCADE_WIDTH * ARCADE_HEIGHT && !link_odd_kind(board);
}

static const char *check_deal(const struct rules *rules, const union board *board)
{
    (void)rules;
    return refuse_unless(is_stage_board(&board->link), "this is no board of the arcade");
}

static const char *check(const struct game *game, const struct event *event)
{
    const struct run *run = &game->run;
    if (game->board.link.tiles == 0) {
        bool is_next_stage = event->type == EVENT_STAGE && is_stage_board(event->board);
        return refuse_unless(is_next_stage, "the next stage must come here");
    }
    if (event->time >= run->deadline)
        return refuse_unless(event->type == EVENT_TIMEOUT, N_("time is up"));
    switch (event->type) {
    case EVENT_TIMEOUT:
        return "there is time left";
    case EVENT_MOVE:
        return NULL;
    case EVENT_TIP:
        return refuse_unless(run->tips > 0, N_("no tips are left"));
    case EVENT_SHUFFLE:
        return refuse_unless(run->stuck || run->shuffles > 0, N_("no shuffles are left"));
    default:
        return arcade_mode.refusal;
    }
}

static void finish_stage(struct game *game)
{
    struct run *run = &game->run;
    struct arcade_reward reward = arcade_reward_for(run->stage);
    run->tally.time = (int)((run->deadline - game->time) / 1000) * POINTS_A_SECOND;
    game->score.points += run->tally.time;
    run->lives += reward.lives;
    run->tips += reward.tips;
    run->shuffles += reward.shuffles;
    /* A practice has a number, and only that stage. */
    run->over = run->beaten = game->rules.number > 0 || run->stage == ARCADE_STAGES - 1;
}

static void notice_if_stuck(struct game *game)
{
    struct run *run = &game->run;
    run->stuck = game->board.link.tiles > 0 && link_count_pairs(&game->board.link) == 0;
    if (run->stuck) {
        game->score.combo = 0;
        run->lives--;
        run->over = run->lives == 0;
    }
}

static void follow_pair(struct game *game)
{
    struct run *run = &game->run;
    const struct arcade_stage *stage = &arcade_stages[run->stage];
    run->tally.pairs += game->score.pair_points;
    run->tally.combos += game->score.combo_points;
    run->tally.best_combo = max_int(run->tally.best_combo, game->score.combo);
    run->deadline = min_int64(run->deadline + stage->top_up_ms, game->time + stage->bar_ms);
    notice_if_stuck(game);
    if (game->board.link.tiles == 0)
        finish_stage(game);
}

static void follow(struct game *game, const struct event *event)
{
    struct run *run = &game->run;
    switch (event->type) {
    case EVENT_MOVE:
        follow_pair(game);
        break;
    case EVENT_SHUFFLE:
        /* The one that follows getting stuck was paid for with a life. */
        if (!run->stuck)
            run->shuffles--;
        notice_if_stuck(game);
        break;
    case EVENT_TIP:
        run->tips--;
        break;
    case EVENT_STAGE:
        run->stage++;
        run->deadline = event->time + arcade_stages[run->stage].bar_ms;
        run->tally = (struct stage_tally){0};
        break;
    default:
        run->over = event->type == EVENT_TIMEOUT;
    }
}

static struct due next_due(const struct game *game)
{
    if (game->board.link.tiles == 0)
        return (struct due){EVENT_STAGE, DUE_WHEN_ASKED, 0, NULL};
    if (game->run.stuck)
        return (struct due){EVENT_SHUFFLE, DUE_AFTER_A_PAUSE, STUCK_PAUSE_MS,
                            N_("No pair is left. That costs a life, and the tiles are shuffled.")};
    return (struct due){EVENT_TIMEOUT, DUE_ON_THE_CLOCK, game->run.deadline, NULL};
}

/* A run and a practice are played alike. */
/* clang-format off */
#define ARCADE_PLAY \
    .abilities = CAN_TIP | CAN_SHUFFLE | CAN_RESTART | CAN_DEAL_AGAIN | CAN_PAUSE | CAN_REVIEW | CAN_SEE_ANALYSIS, \
    .refusal = N_("the arcade does not allow that"), \
    .clock = CLOCK_WHILE_PLAYING, \
    .ranked_by = RANKED_BY_SCORE, \
    .aids_are_rationed = true, \
    .restarts_as_new_game = true, \
    .begin = begin, \
    .check_deal = check_deal, \
    .check = check, \
    .follow = follow, \
    .stage_rules = arcade_stage_rules, \
    .next_due = next_due
/* clang-format on */

const struct mode arcade_mode = {ARCADE_PLAY, .game_name = "arcade", .title = N_("Arcade")};

/* One stage by itself, with the lives and aids that a run starts with. */
const struct mode practice_mode = {
    ARCADE_PLAY,
    .game_name = "practice",
    .title = N_("Practice"),
    .never_ranked = N_("this is practice"),
    .last_number = ARCADE_STAGES,
};
