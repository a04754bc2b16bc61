/* Riddles on screen: stars, the silent coach, the review and the map. */
#include "base/array.h"
#include "core/link/solve.h"
#include "store/host/players.h"
#include "store/removal.h"
#include "store/results.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

/* On the first riddle, ABCA/ADAC/EBDE. */
#define OBVIOUS_PAIR "1,1-2,1"

static void solve_by_clicks(void)
{
    const struct game *game = &in_play()->game;
    struct budget budget = {.node_limit = LINK_SOLVER_NODES, .memory = LINK_SOLVER_MEMORY};
    struct link_plan plan;
    ck_assert_int_eq(link_solve(&game->board.link, game->rules.shift, &budget, &plan),
                     LINK_WINNABLE);
    for (int i = 0; i < plan.count; i++)
        click_pair(plan.moves[i]);
    pass_time(3000);
    assert_shows("Solved");
}

static void play_into_a_dead_end(void)
{
    take(OBVIOUS_PAIR);
    for (struct link_pair pair; link_list_pairs(&in_play()->game.board.link, &pair, 1) > 0;)
        click_pair(pair);
    pass_time(1000);
}

static const struct {
    const char *keys, *words;
    int stars;
} attempts[] = {
    {"", "Three stars", 3},
    {"faa2u" ESCAPE, "Two stars", 2},
    {"faa2r" ESCAPE, "Two stars", 2},
    {"t", "One star", 1},
};

START_TEST(stars_depend_on_the_help_taken_and_leaving_wipes_none_out)
{
    drive("riddle", NULL);
    press(attempts[_i].keys);
    drive("riddle", NULL);
    assert_shows("Riddle 1");
    solve_by_clicks();
    assert_shows(attempts[_i].words);
    ck_assert_int_eq(database_run("SELECT stars FROM stars"), attempts[_i].stars);
    press("\r");
    assert_shows("Riddle 2");
}
END_TEST

START_TEST(the_most_stars_are_kept_and_outlast_their_game)
{
    drive("riddle 1", NULL);
    solve_by_clicks();
    press("rt");
    solve_by_clicks();
    assert_shows("One star");
    drive("", NULL);
    ck_assert_int_eq(removal_prune(&driven.services.store, INT64_MAX), 1);
    press("18");
    assert_shows("3/180");
    assert_shows("Riddle 2 has");
    drive("riddle", NULL);
    assert_shows("Riddle 2");
}
END_TEST

START_TEST(there_is_no_clock_and_the_coach_is_silent)
{
    drive("riddle 1", NULL);
    assert_hides("winnable");
    take(OBVIOUS_PAIR);
    pass_time(5000);
    assert_hides("lost");
    assert_hides("be won");
    assert_hides("0:0");
    for (const char *key = "xbon"; *key; key++) {
        press((char[]){*key, '\0'});
        assert_shows("Not in a riddle");
    }
    press("t");
    assert_shows("No pair can win from here");
}
END_TEST

START_TEST(the_review_opens_on_the_pair_that_lost_and_what_then_blocks)
{
    drive("riddle 1 --tiles letters", NULL);
    play_into_a_dead_end();
    assert_shows("e shows why");
    press("e");
    pass_time(100);
    assert_shows("Step 0 of");
    assert_shows("lost it");
    assert_hides("»");
    for (int column = 1; column <= 4; column++) {
        struct rect place = place_of(cell_number(cell_at(2, column)));
        ck_assert_int_eq(place_shows(place, "×"), column == 1);
        ck_assert_int_eq(place_shows(place, "#"), column >= 3);
    }
    press(RIGHT);
    pass_time(1000);
    assert_shows("Even with the best play");
}
END_TEST

START_TEST(the_map_winds_through_the_chapters)
{
    drive("", NULL);
    press("18");
    press("lj");
    assert_shows("Riddle 19 has");
    press("\t\t");
    assert_shows("Riddle 21 has");
    click_on(60);
    assert_shows("Moves 0");
    ck_assert_int_eq(in_play()->game.rules.number, 60);
    solve_by_clicks();
    press(ESCAPE);
    assert_shows("3/30");
    assert_shows("Riddle 1 has");
}
END_TEST

START_TEST(two_keys_that_become_one_player_keep_the_best_stars_of_both)
{
    int stars[RIDDLE_COUNT + 1];
    drive_hosted((struct host){"host", "a key", 10, 3600}, "riddle 1");
    solve_by_clicks();
    struct store *store = &driven.services.store;
    int64_t first = store->player;
    drive_hosted((struct host){"host", "another key", 10, 3600}, "riddle 1");
    for (int riddle = 1; riddle <= 2; riddle++) {
        press("t");
        solve_by_clicks();
        press("\r");
    }
    ck_assert(players_merge_into(store, first));
    store->player = first;
    ck_assert_int_eq(results_stars(store, stars), 3 + 1);
}
END_TEST

Suite *ui_riddles_suite(void)
{
    Suite *suite = suite_create("ui/riddles");
    TCase *tests = suite_add_driven_case(suite, "riddles");
    tcase_add_loop_test(tests, stars_depend_on_the_help_taken_and_leaving_wipes_none_out, 0,
                        COUNT_OF(attempts));
    tcase_add_test(tests, the_most_stars_are_kept_and_outlast_their_game);
    tcase_add_test(tests, there_is_no_clock_and_the_coach_is_silent);
    tcase_add_test(tests, the_review_opens_on_the_pair_that_lost_and_what_then_blocks);
    tcase_add_test(tests, the_map_winds_through_the_chapters);
    tcase_add_test(tests, two_keys_that_become_one_player_keep_the_best_stars_of_both);
    return suite;
}
