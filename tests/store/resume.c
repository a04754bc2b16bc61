/* What a later run finds: games, clocks, pictures and settings. */
#include "picture/samples.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

#include <unistd.h>

#define BOARD "1 2 3/4 5 6/0 7 8"

START_TEST(the_clock_goes_on_from_where_it_stood)
{
    drive("link", "AABB/");
    pass_time(61000);
    take("1,1-1,2");
    pass_time(4321);
    drive("resume", NULL);
    assert_shows("1:05");
    ck_assert_str_eq(link_board_text(), "..BB/");
    pass_time(1000);
    take("1,3-1,4");
    pass_time(3000);
    assert_shows("1:06.321");
}
END_TEST

START_TEST(the_clock_is_stored_between_moves_too)
{
    drive("link", "AABB/");
    pass_time(30500);
    ck_assert_int_eq(database_run("SELECT clock / 1000 FROM games"), 30);
}
END_TEST

START_TEST(continue_is_offered_only_with_an_unfinished_game)
{
    drive("", NULL);
    assert_hides("Continue");
    drive("slide --picture train", BOARD);
    press(LEFT);
    drive("", NULL);
    click_text("Continue");
    assert_shows("Moves 1");
    ck_assert_str_eq(in_play()->saving.picture, "train");
    press(LEFT);
    drive("", NULL);
    assert_hides("Continue");
}
END_TEST

START_TEST(a_new_game_keeps_the_unfinished_one)
{
    drive("link", "AABB/");
    take("1,1-1,2");
    drive("slide", BOARD);
    press(LEFT LEFT);
    assert_shows("Solved");
    drive("resume", NULL);
    ck_assert_str_eq(link_board_text(), "..BB/");
}
END_TEST

START_TEST(n_keeps_a_game_with_moves_and_drops_an_untouched_board)
{
    drive("slide", BOARD);
    press(LEFT "nn");
    press("n");
    press("n");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 2);
    ck_assert_int_eq(database_run("SELECT moves FROM games WHERE id = 1"), 1);
}
END_TEST

START_TEST(a_picture_file_comes_back_from_any_folder_and_numbers_once_it_has_gone)
{
    write_png("photo.png", (struct png_form){.width = 32, .height = 32}, quarters);
    drive("slide --picture photo.png", BOARD);
    press(LEFT);
    ck_assert_int_eq(chdir("data"), 0);
    drive("resume", NULL);
    ck_assert_ptr_nonnull(in_view()->slide.picture.artwork.photo.pixels);
    ck_assert_int_eq(unlink("../photo.png"), 0);
    drive("resume", NULL);
    assert_shows("Showing numbers");
    ck_assert(artwork_is_blank(&in_view()->slide.picture.artwork));
    press(LEFT);
    assert_shows("Solved");
}
END_TEST

START_TEST(settings_are_remembered_and_options_override_them_for_one_run)
{
    drive("", NULL);
    press("4" RIGHT);
    drive("link --tiles letters --sound", NULL);
    ck_assert_int_eq(display_setting(&driven.display, SETTING_TILES), TILES_LETTERS);
    ck_assert(display_setting(&driven.display, SETTING_SOUND));
    turn(SETTING_COACH, false);
    drive("link", NULL);
    ck_assert_int_eq(display_setting(&driven.display, SETTING_TILES), TILES_DRAWN);
    ck_assert(!display_setting(&driven.display, SETTING_SOUND));
    ck_assert(!display_setting(&driven.display, SETTING_COACH));
}
END_TEST

START_TEST(the_list_of_games_goes_on_with_one_and_replays_another)
{
    drive("", NULL);
    press("3\t");
    assert_shows("No games yet");
    drive_stop();
    ck_assert_int_eq(unlink(DATABASE), 0);
    database_from_sample();
    drive("", NULL);
    press("3\t");
    assert_shows("unfinished");
    press("e");
    assert_shows("The review comes after the game");
    press("\r");
    assert_shows("Stage 2/11");
    press(ESCAPE);
    press(DOWN "\r");
    assert_shows("Step 0 of 22");
    press(ESCAPE);
    press(DOWN "e");
    assert_shows("Review");
}
END_TEST

START_TEST(a_game_with_moves_comes_before_an_untouched_one)
{
    drive("slide", BOARD);
    press(LEFT);
    drive("link", NULL);
    pass_time(5000);
    drive(_i ? "resume" : "", NULL);
    press(_i ? "" : "c");
    assert_shows("Moves 1");
    press(ESCAPE "3\t");
    assert_shows("Sliding puzzle 3x3");
    assert_hides("Link-Up");
}
END_TEST

START_TEST(the_last_game_played_is_resumed_after_the_calendar_steps_back)
{
    drive("slide", BOARD);
    press(LEFT);
    drive("link", "AABB/");
    driven.services.calendar_offset -= 3600000;
    take("1,1-1,2");
    drive("resume", NULL);
    ck_assert_str_eq(link_board_text(), "..BB/");
}
END_TEST

/* The other window has only raised the number. It has sent no signal, and made no move that this
 * window's move could collide with. */
START_TEST(a_window_that_has_lost_its_game_stores_no_move_and_no_clock)
{
    drive("link", "AABB/");
    pass_time(1000);
    database_run("UPDATE games SET holder = holder + 1, clock = 77");
    if (_i == 0) {
        click_tile(1, 1);
        click_tile(1, 2);
    }
    pass_time(_i == 0 ? 10 : 1500);
    assert_shows("moved to another window");
    drive_stop();
    ck_assert_int_eq(database_run("SELECT count(*) FROM events"), 0);
    ck_assert_int_eq(database_run("SELECT clock FROM games"), 77);
}
END_TEST

START_TEST(a_window_that_has_lost_an_untouched_board_does_not_drop_it)
{
    drive("link", NULL);
    pass_time(10);
    database_run("UPDATE games SET holder = holder + 1");
    press("n");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE id = 1"), 1);
}
END_TEST

START_TEST(the_database_holds_the_very_lines_of_the_record)
{
    drive("link", "AABB/");
    pass_time(1250);
    take("1,1-1,2");
    pass_time(500);
    press("u");
    ck_assert(database_run(
        "SELECT head || (SELECT group_concat(line, '') FROM (SELECT line FROM events ORDER BY "
        "number))"
        " = 'lianpin 1\ngame link\norigin file\nboard AABB/\n1250 move 1,1-1,2\n1750 undo\n'"
        " FROM games"));
}
END_TEST

Suite *store_resume_suite(void)
{
    Suite *suite = suite_create("store/resume");
    TCase *tests = suite_add_driven_case(suite, "resume");
    tcase_add_test(tests, the_clock_goes_on_from_where_it_stood);
    tcase_add_test(tests, the_clock_is_stored_between_moves_too);
    tcase_add_test(tests, continue_is_offered_only_with_an_unfinished_game);
    tcase_add_test(tests, a_new_game_keeps_the_unfinished_one);
    tcase_add_test(tests, n_keeps_a_game_with_moves_and_drops_an_untouched_board);
    tcase_add_test(tests, a_picture_file_comes_back_from_any_folder_and_numbers_once_it_has_gone);
    tcase_add_test(tests, settings_are_remembered_and_options_override_them_for_one_run);
    tcase_add_test(tests, the_list_of_games_goes_on_with_one_and_replays_another);
    tcase_add_loop_test(tests, a_game_with_moves_comes_before_an_untouched_one, 0, 2);
    tcase_add_test(tests, the_last_game_played_is_resumed_after_the_calendar_steps_back);
    tcase_add_loop_test(tests, a_window_that_has_lost_its_game_stores_no_move_and_no_clock, 0, 2);
    tcase_add_test(tests, a_window_that_has_lost_an_untouched_board_does_not_drop_it);
    tcase_add_test(tests, the_database_holds_the_very_lines_of_the_record);
    return suite;
}
