/* An arcade run on screen. */
#include "core/link/path.h"
#include "suites.h"
#include "ui/driver.h"

static const struct run *run(void)
{
    return &in_play()->game.run;
}

static void assert_figure(const char *name, int value)
{
    char text[40];
    assert_shows(text_format(text, sizeof text, "%s %d", name, value));
}

static void clear_stage(void)
{
    struct rules rules = arcade_stage_rules(in_play()->game.rules.seed, run()->stage);
    struct link_plan proof;
    union board board;
    rules_deal(&rules, &board, &proof);
    for (int i = 0; i < proof.count; i++)
        click_pair(proof.moves[i]);
    pass_time(5000);
}

/* The first run whose first stage leaves a player stuck who takes any pair at all. */
static int find_careless_loss(struct link_plan *plan)
{
    for (int seed = 1; seed < 1000; seed++) {
        struct rules rules = arcade_stage_rules((uint64_t)seed, 0);
        union board board;
        rules_deal(&rules, &board, NULL);
        for (plan->count = 0; board.link.tiles > 0; plan->count++) {
            if (link_list_pairs(&board.link, &plan->moves[plan->count], 1) == 0)
                return seed;
            link_take(&board.link, plan->moves[plan->count], rules.shift, NULL);
        }
    }
    ck_abort_msg("careless play never loses");
    return 0;
}

static void get_stuck_with(int lives)
{
    char line[40];
    struct link_plan plan = {0};
    drive(text_format(line, sizeof line, "arcade --seed %d", find_careless_loss(&plan)), NULL);
    in_play()->game.run.lives = lives;
    for (int i = 0; i < plan.count; i++)
        click_pair(plan.moves[i]);
}

START_TEST(a_cleared_stage_shows_a_tally_and_waits_for_the_player)
{
    drive("arcade --seed 1", NULL);
    int lives = run()->lives;
    assert_shows("Stage 1/11");
    clear_stage();
    pass_time(2 * arcade_stages[0].bar_ms);
    assert_shows("Stage 1 cleared");
    assert_shows("Combos");
    assert_hides("Solved");
    assert_figure("Lives", lives + 1);
    if (_i)
        click_text("Stage 1 cleared");
    else
        press("\r");
    assert_shows("Stage 2/11");
    assert_shows("tiles fall down");
    ck_assert_int_eq(in_play()->game.board.link.tiles, ARCADE_WIDTH * ARCADE_HEIGHT);
}
END_TEST

START_TEST(only_the_last_stage_wins_the_run)
{
    drive("arcade --seed 1 --no-animation", NULL);
    turn(SETTING_COACH, false);
    for (int stage = 0; stage < ARCADE_STAGES; stage++) {
        assert_hides("Solved");
        assert_figure("Stage", stage + 1);
        clear_stage();
        press("\r");
    }
    assert_shows("Solved");
    assert_shows("All eleven stages");
    ck_assert_int_eq(emblem_shown(), EMBLEM_CROWN);
}
END_TEST

START_TEST(getting_stuck_costs_a_life_and_reshuffles)
{
    get_stuck_with(3);
    assert_shows("costs a life");
    assert_figure("Lives", 2);
    pass_time(5000);
    ck_assert_int_gt(link_count_pairs(&in_play()->game.board.link), 0);
    assert_figure("Lives", 2);
    assert_shows("Shuffles 2");
}
END_TEST

START_TEST(getting_stuck_on_the_last_life_ends_the_run)
{
    get_stuck_with(1);
    pass_time(5000);
    assert_shows("Game over");
    assert_shows("No lives are left");
}
END_TEST

START_TEST(the_run_ends_when_the_time_bar_is_empty)
{
    drive("arcade", NULL);
    pass_time(arcade_stages[0].bar_ms - 1);
    assert_hides("Game over");
    press("p");
    pass_time(60000);
    press("p");
    assert_hides("Game over");
    pass_time(1);
    assert_shows("Time ran out");
    assert_hides("high score");
    assert_hides("Solved");
    press("r");
    assert_hides("Game over");
    assert_shows("Stage 1/11");
}
END_TEST

START_TEST(quick_pairs_make_a_combo_that_lapses)
{
    struct link_pair pair;
    drive("arcade --seed 1", NULL);
    for (int i = 0; i < 3; i++) {
        link_list_pairs(&in_play()->game.board.link, &pair, 1);
        click_pair(pair);
    }
    assert_shows("Combo ×3");
    pass_time(COMBO_MS + 1);
    assert_hides("Combo");
}
END_TEST

START_TEST(there_is_no_undo_rewind_or_auto_solve)
{
    struct link_pair pair;
    drive("arcade --seed 1", NULL);
    link_list_pairs(&in_play()->game.board.link, &pair, 1);
    click_pair(pair);
    for (const char *key = "ubo.+-"; *key; key++) {
        press((const char[]){*key, '\0'});
        assert_shows("does not allow");
        assert_hides("Auto-solve");
        pass_time(2000);
        assert_shows("Moves 1");
    }
}
END_TEST

START_TEST(tips_and_shuffles_run_out)
{
    drive("arcade --seed 1", NULL);
    for (int left = run()->tips; left > 0; left--) {
        assert_figure("Tips", left);
        press("t");
        click_pair(in_view()->link.tip);
    }
    press("t");
    assert_shows("No tips are left");
    for (int left = run()->shuffles; left > 0; left--) {
        assert_figure("Shuffles", left);
        press("xx");
    }
    press("xx");
    assert_shows("No shuffles are left");
}
END_TEST

static void take_any_pair(void)
{
    struct link_pair pair;
    ck_assert_int_gt(link_list_pairs(&in_play()->game.board.link, &pair, 1), 0);
    click_pair(pair);
}

START_TEST(every_lost_life_is_announced_before_its_shuffle)
{
    int lives_lost = 0;
    drive("arcade --seed 1 --no-animation", NULL);
    turn(SETTING_COACH, false);
    in_play()->game.run.lives = 10;
    while (lives_lost < 3) {
        ck_assert(!run()->over);
        if (in_play()->game.board.link.tiles == 0)
            press("\r");
        take_any_pair();
        if (!run()->stuck)
            continue;
        lives_lost++;
        pass_time(1000);
        assert_shows("costs a life");
        ck_assert(run()->stuck);
        pass_time(200);
        ck_assert(!run()->stuck);
    }
}
END_TEST

START_TEST(the_home_screen_goes_on_with_a_run_in_progress)
{
    drive("arcade", NULL);
    take_any_pair();
    drive("slide", NULL);
    press(DOWN ESCAPE "19");
    assert_shows("Stage 1/11");
    assert_shows("Moves 1");
    press(ESCAPE);
    assert_shows("Go on with your run");
    press("9");
    watch_to_the_end();
    press(ESCAPE "9");
    assert_shows("Moves 0");
}
END_TEST

START_TEST(points_and_a_draining_combo_show_where_the_pair_was)
{
    drive("arcade --seed 1", NULL);
    take("3,2-3,3");
    take("1,7-1,14");
    struct rect first = place_of(cell_number(cell_at(1, 7)));
    struct rect second = place_of(cell_number(cell_at(1, 14)));
    ck_assert(place_shows(second, "+15"));
    pass_time(500);
    ck_assert(place_shows(second, "+15") && place_shows(first, "×2") && place_shows(first, "━━━━"));
    pass_time(2000);
    ck_assert(!place_shows(second, "+15") && place_shows(first, "━───"));
    pass_time(500);
    ck_assert(!place_shows(first, "×2") && !place_shows(first, "─"));
}
END_TEST

Suite *ui_arcade_suite(void)
{
    Suite *suite = suite_create("ui/arcade");
    TCase *tests = suite_add_driven_case(suite, "arcade");
    tcase_add_loop_test(tests, a_cleared_stage_shows_a_tally_and_waits_for_the_player, 0, 2);
    tcase_add_test(tests, only_the_last_stage_wins_the_run);
    tcase_add_test(tests, getting_stuck_costs_a_life_and_reshuffles);
    tcase_add_test(tests, getting_stuck_on_the_last_life_ends_the_run);
    tcase_add_test(tests, the_run_ends_when_the_time_bar_is_empty);
    tcase_add_test(tests, quick_pairs_make_a_combo_that_lapses);
    tcase_add_test(tests, there_is_no_undo_rewind_or_auto_solve);
    tcase_add_test(tests, tips_and_shuffles_run_out);
    tcase_add_test(tests, every_lost_life_is_announced_before_its_shuffle);
    tcase_add_test(tests, the_home_screen_goes_on_with_a_run_in_progress);
    tcase_add_test(tests, points_and_a_draining_combo_show_where_the_pair_was);
    return suite;
}
