#include "core/modes/arcade.h"
#include "core/game.h"
#include "core/modes/modes.h"
#include "core/recipe.h"
#include "suites.h"
#include "support/boards.h"

static struct game game;
static struct link_plan proof;

static void start_run(void)
{
    struct rules rules = arcade_rules();
    union board board;
    rules_deal(&rules, &board, &proof);
    ck_assert(game_start(&game, &rules, &board));
}

static bool accepts(struct event event, int64_t delay)
{
    event.time = game.time + delay;
    return game_apply(&game, event) == NULL;
}

static bool send(enum event_type type, int64_t delay)
{
    return accepts((struct event){.type = type}, delay);
}

static bool take_next_pair(int64_t delay)
{
    return accepts((struct event){.type = EVENT_MOVE, .pair = proof.moves[game.steps_played]},
                   delay);
}

static bool shuffle(void)
{
    struct link_board board = game_shuffled(&game);
    return accepts((struct event){.type = EVENT_SHUFFLE, .board = &board}, 0);
}

static bool enter_next_stage(void)
{
    struct rules rules = arcade_stage_rules(game.rules.seed, game.run.stage + 1);
    union board board;
    rules_deal(&rules, &board, &proof);
    return accepts((struct event){.type = EVENT_STAGE, .board = &board.link}, 0);
}

START_TEST(a_perfect_run_meets_the_eleven_shifts_and_earns_a_life_each)
{
    static const char *const shifts[ARCADE_STAGES] = {
        "none",          "down",       "left",          "apart-rows", "apart-columns", "middle-row",
        "middle-column", "shear-rows", "shear-columns", "outward",    "inward"};
    start_run();
    int first_lives = game.run.lives;
    for (int stage = 0; stage < ARCADE_STAGES; stage++) {
        ck_assert(stage == 0 || enter_next_stage());
        ck_assert_str_eq(link_shift_names[game_shift(&game)], shifts[stage]);
        ck_assert_int_eq(game.board.link.tiles, 16 * 9);
        ck_assert_int_eq(game.run.deadline - game.time, arcade_stages[stage].bar_ms);
        int score_before = game.score.points;
        while (game.board.link.tiles > 0)
            ck_assert(take_next_pair(1000));
        struct stage_tally tally = game.run.tally;
        ck_assert_int_gt(tally.time, 0);
        ck_assert_int_eq(game.score.points - score_before, tally.pairs + tally.combos + tally.time);
        ck_assert_int_eq(game.run.lives, first_lives + stage + 1);
        ck_assert_int_eq(game.status, stage < ARCADE_STAGES - 1 ? GAME_PLAYING : GAME_WON);
    }
}
END_TEST

START_TEST(a_stage_cannot_be_skipped)
{
    start_run();
    ck_assert(!enter_next_stage());
    ck_assert_int_eq(game.run.stage, 0);
}
END_TEST

START_TEST(a_pair_tops_up_the_bar_but_never_past_full)
{
    const struct arcade_stage *stage = &arcade_stages[0];
    start_run();
    ck_assert(take_next_pair(1));
    ck_assert_int_eq(game.run.deadline, 1 + stage->bar_ms);
    ck_assert(take_next_pair(stage->bar_ms / 2));
    ck_assert_int_eq(game.run.deadline, 1 + stage->bar_ms + stage->top_up_ms);
}
END_TEST

START_TEST(the_run_ends_exactly_when_the_bar_is_empty)
{
    start_run();
    ck_assert(!send(EVENT_TIMEOUT, game.run.deadline - 1));
    ck_assert(!take_next_pair(game.run.deadline));
    ck_assert(send(EVENT_TIMEOUT, game.run.deadline));
    ck_assert_int_eq(game.status, GAME_LOST);
    ck_assert(game_is_over(&game));
}
END_TEST

START_TEST(only_quick_pairs_make_a_combo)
{
    start_run();
    ck_assert(take_next_pair(0));
    ck_assert_int_eq(game.run.tally.combos, 0);
    ck_assert(take_next_pair(COMBO_MS) && take_next_pair(COMBO_MS));
    ck_assert_int_eq(game.score.combo, 3);
    int earned = game.run.tally.combos;
    ck_assert_int_gt(earned, 0);
    ck_assert(take_next_pair(COMBO_MS + 1));
    ck_assert_int_eq(game.score.combo, 1);
    ck_assert_int_eq(game.run.tally.combos, earned);
    ck_assert_int_eq(game.run.tally.best_combo, 3);
}
END_TEST

START_TEST(tips_and_shuffles_run_out_and_other_aids_are_barred)
{
    start_run();
    ck_assert(take_next_pair(0));
    ck_assert(!send(EVENT_UNDO, 0) && !send(EVENT_AUTO, 0) && !send(EVENT_BACK, 0) &&
              !send(EVENT_RESTART, 0));
    for (int tips = game.run.tips; tips > 0; tips--)
        ck_assert(send(EVENT_TIP, 0));
    ck_assert(!send(EVENT_TIP, 0));
    for (int shuffles = game.run.shuffles; shuffles > 0; shuffles--)
        ck_assert(shuffle());
    ck_assert(!shuffle());
}
END_TEST

/* Tells the mode of an event that has left this board. */
static void follow(enum event_type type, const char *board)
{
    game.board.link = link_board_of(board);
    arcade_mode.follow(&game, &(struct event){.type = type});
}

START_TEST(getting_stuck_costs_a_life_and_its_shuffle_is_free)
{
    start_run();
    const struct run fresh = game.run;
    for (int lives = fresh.lives - 1; lives > 0; lives--) {
        follow(EVENT_MOVE, "AB/BA");
        ck_assert(game.run.stuck && !game.run.over);
        follow(EVENT_SHUFFLE, "AA/BB");
        ck_assert(!game.run.stuck);
        ck_assert_int_eq(game.run.lives, lives);
        ck_assert_int_eq(game.run.shuffles, fresh.shuffles);
    }
    follow(EVENT_MOVE, "AB/BA");
    ck_assert(game.run.over && !game.run.beaten);
    game_free(&game);
}
END_TEST

Suite *core_arcade_suite(void)
{
    Suite *suite = suite_create("core/arcade");
    TCase *tests = suite_add_case(suite, "arcade");
    tcase_add_test(tests, a_perfect_run_meets_the_eleven_shifts_and_earns_a_life_each);
    tcase_add_test(tests, a_stage_cannot_be_skipped);
    tcase_add_test(tests, a_pair_tops_up_the_bar_but_never_past_full);
    tcase_add_test(tests, the_run_ends_exactly_when_the_bar_is_empty);
    tcase_add_test(tests, only_quick_pairs_make_a_combo);
    tcase_add_test(tests, tips_and_shuffles_run_out_and_other_aids_are_barred);
    tcase_add_test(tests, getting_stuck_costs_a_life_and_its_shuffle_is_free);
    return suite;
}
