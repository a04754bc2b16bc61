/* The home screen, what lies behind it, and a newcomer's first game. */
#include "base/array.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

#include <string.h>

static const struct host host = {
    .folder = "host", .key = "ssh-ed25519 AAAA", .seats = 10, .idle_seconds = 3600};

static int count_entries(void)
{
    int count = 0;
    for (int i = 0; i < driven.display.canvas.hotspot_count; i++)
        count += driven.display.canvas.hotspots[i].action == ACTION_CLICK;
    return count;
}

START_TEST(home_has_at_most_seven_entries_even_on_a_host)
{
    drive_hosted(host, "slide");
    press(DOWN ESCAPE);
    assert_shows("Continue");
    ck_assert_int_eq(count_entries(), 7);
}
END_TEST

static const struct {
    const char *keys, *sign;
} games[] = {
    {"11", "Link-Up 8x6"},   {"24", "Sliding puzzle 6x6"},
    {"15\r", "Link-Up 8x6"}, {"25\r", "Sliding puzzle 3x3"},
    {"16\r", "Daily 14x6"},  {"26\r", "Daily 4x4"},
    {"175", "Expert"},       {"271", "Beginner"},
    {"18\r", "Riddle 1"},    {"28", "ao12"},
    {"19", "Stage 1"},       {"10\r", "Practice 1"},
    {"1i", "How to play"},   {"2i", "How to play"},
};

START_TEST(every_game_is_at_most_three_keys_away)
{
    drive("", NULL);
    ck_assert_uint_le(strlen(games[_i].keys), 3);
    press(games[_i].keys);
    assert_shows(games[_i].sign);
    assert_hides("Choose a level");
}
END_TEST

START_TEST(a_newcomers_first_game_offers_the_lesson_once)
{
    drive("link", NULL);
    assert_shows("i opens a lesson");
    click_text("i lesson");
    assert_shows("How to play");
    press(ESCAPE);
    assert_shows("Moves 0");
    drive(_i ? "link" : "slide", NULL);
    assert_hides("lesson");
}
END_TEST

START_TEST(no_lesson_is_offered_after_one_or_to_a_player_with_games)
{
    if (_i)
        database_from_sample();
    drive("", NULL);
    press(_i ? "11" : "1i" ESCAPE "1");
    assert_shows("Moves 0");
    assert_hides("lesson");
}
END_TEST

START_TEST(deleting_a_game_asks_first_and_leaves_no_stale_best)
{
    database_from_sample();
    drive("", NULL);
    press("3");
    click_text("Your games");
    int64_t count = database_run("SELECT count(*) FROM games");
    press("x" ESCAPE "xjkx");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), count);
    press("x");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), count - 1);
    while (count-- > 0)
        press("xx");
    assert_shows("No games yet.");
    ck_assert_int_eq(database_run("SELECT count(*) FROM bests"), 0);
    ck_assert_int_eq(database_run("SELECT count(*) FROM events"), 0);
}
END_TEST

START_TEST(todays_daily_game_cannot_be_deleted_for_another_attempt)
{
    drive("daily slide", NULL);
    press(DOWN ESCAPE "3\txx");
    assert_shows("from tomorrow on");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 1);
}
END_TEST

START_TEST(settings_stand_by_game_and_languages_have_their_own_names)
{
    drive("--lang zh", NULL);
    press("4");
    assert_shows("中文");
    press("kh");
    assert_shows("English");
    const char *screen = screen_text();
    ck_assert(strstr(screen, "Link-Up") < strstr(screen, "Coach") &&
              strstr(screen, "Coach") < strstr(screen, "Sliding puzzle") &&
              strstr(screen, "Reverse") < strstr(screen, "Both games"));
    assert_hides("Let others watch");
}
END_TEST

START_TEST(a_race_shows_the_rivals_board_and_its_score_goes_to_progress)
{
    drive("slide --rival 5 --picture numbers", "1 2 3/4 5 6/0 7 8");
    pass_time(RACE_COUNTDOWN_MS);
    assert_shows("Expert");
    assert_shows("4 5 6");
    pass_time(10000);
    assert_shows("You lost");
    press(LEFT LEFT);
    pass_time(2000);
    assert_shows("You lost by");
    assert_shows("Against Expert: 0 won, 1 lost");
    press("\r");
    assert_shows("Moves 0");
    press(ESCAPE "3");
    assert_shows("0:1");
}
END_TEST

START_TEST(a_small_window_keeps_the_bars)
{
    drive("link --level 4 --rival 1", NULL);
    pass_time(RACE_COUNTDOWN_MS);
    ck_assert(!in_play()->race.wants_boards);
    assert_shows("0%");
    resize_to(200, 55);
    ck_assert(in_play()->race.wants_boards);
}
END_TEST

START_TEST(a_small_window_has_a_games_menu_as_a_list)
{
    drive("", NULL);
    resize_to(50, 16);
    press("1" UP);
    assert_shows("Riddles");
    press("\r");
    assert_shows("Moves 0");
    ck_assert_int_eq(rules_level(&in_play()->game.rules), 1);
}
END_TEST

START_TEST(a_lesson_skipped_to_its_end_gives_no_more_instructions)
{
    drive("slide", NULL);
    press("i");
    while (!game_is_over(&in_play()->game))
        press("]");
    assert_shows("That is all there is to it");
    assert_hides("Bring");
}
END_TEST

START_TEST(a_step_of_a_lesson_can_be_skipped_and_a_stage_of_the_arcade_cannot)
{
    drive("", NULL);
    press("2i]]]]");
    assert_shows("Step 5 of 7");
    drive("arcade", NULL);
    press("]");
    assert_shows("Stage 1/11");
}
END_TEST

START_TEST(a_game_with_only_a_tip_is_no_loss_and_a_row_that_is_not_there_is_named)
{
    drive("link --level 1", NULL);
    press("tfp");
    assert_shows("There is no such row");
    drive("", NULL);
    press("3");
    assert_shows("Nothing here yet");
}
END_TEST

Suite *ui_home_suite(void)
{
    Suite *suite = suite_create("ui/home");
    TCase *tests = suite_add_driven_case(suite, "home");
    tcase_add_test(tests, home_has_at_most_seven_entries_even_on_a_host);
    tcase_add_loop_test(tests, every_game_is_at_most_three_keys_away, 0, COUNT_OF(games));
    tcase_add_loop_test(tests, a_newcomers_first_game_offers_the_lesson_once, 0, 2);
    tcase_add_loop_test(tests, no_lesson_is_offered_after_one_or_to_a_player_with_games, 0, 2);
    tcase_add_test(tests, deleting_a_game_asks_first_and_leaves_no_stale_best);
    tcase_add_test(tests, todays_daily_game_cannot_be_deleted_for_another_attempt);
    tcase_add_test(tests, settings_stand_by_game_and_languages_have_their_own_names);
    tcase_add_test(tests, a_race_shows_the_rivals_board_and_its_score_goes_to_progress);
    tcase_add_test(tests, a_small_window_keeps_the_bars);
    tcase_add_test(tests, a_small_window_has_a_games_menu_as_a_list);
    tcase_add_test(tests, a_lesson_skipped_to_its_end_gives_no_more_instructions);
    tcase_add_test(tests, a_step_of_a_lesson_can_be_skipped_and_a_stage_of_the_arcade_cannot);
    tcase_add_test(tests, a_game_with_only_a_tip_is_no_loss_and_a_row_that_is_not_there_is_named);
    return suite;
}
