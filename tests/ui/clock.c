/* When the game's clock runs, and when it does not. */
#include "suites.h"
#include "ui/driver.h"

START_TEST(the_clock_stops_when_stuck_and_runs_again_after_undo)
{
    drive("link", "ABA/BAA");
    pass_time(3000);
    take("1,3-2,3");
    assert_shows("No pair is left");
    pass_time(10000);
    assert_shows("0:03");
    press("u");
    pass_time(2000);
    assert_shows("0:05");
}
END_TEST

START_TEST(restart_zeroes_the_link_clock)
{
    drive("link", "AABB/");
    pass_time(65000);
    take("1,1-1,2");
    assert_shows("1:05");
    press("rr");
    assert_shows("0:00");
    assert_shows("Moves 0");
    pass_time(2000);
    assert_shows("0:02");
}
END_TEST

START_TEST(the_sliding_clock_runs_from_the_first_move_to_the_win)
{
    drive("slide", "1 2 3/4 5 6/0 7 8");
    press(UP RIGHT);
    pass_time(5000);
    assert_shows("0:00");
    press(LEFT);
    pass_time(7000);
    assert_shows("0:07");
    assert_hides("Solved");
    press(LEFT);
    pass_time(60000);
    assert_shows("Solved");
    ck_assert(place_shows((struct rect){0, 0, driven.display.canvas.width, 1}, "0:07"));
    ck_assert_int_eq(in_play()->game.time, 7000);
}
END_TEST

START_TEST(after_a_restart_the_sliding_clock_waits_again)
{
    drive("slide", "1 2 3/4 5 6/0 7 8");
    press(LEFT);
    pass_time(7000);
    press("rr");
    pass_time(5000);
    assert_shows("0:00");
    press(LEFT);
    pass_time(1000);
    assert_shows("0:01");
}
END_TEST

START_TEST(pause_hides_the_board_and_stops_the_clock)
{
    drive("link --tiles letters", "ZZBB/");
    pass_time(2000);
    press("p");
    assert_shows("Paused");
    assert_hides("Z");
    press("lt");
    pass_time(30000);
    press("p");
    assert_shows("Z");
    pass_time(1000);
    assert_shows("0:03");
    ck_assert_int_eq(in_play()->game.event_count, 0);
    ck_assert(cell_equal(in_view()->link.cursor, cell_at(1, 1)));
}
END_TEST

START_TEST(help_stops_the_clock)
{
    drive("link", "AABB/");
    pass_time(2000);
    press("?");
    assert_shows("two corners");
    pass_time(30000);
    press(ESCAPE);
    pass_time(1000);
    assert_shows("0:03");
}
END_TEST

START_TEST(a_window_that_is_too_small_stops_the_clock)
{
    drive("link", NULL);
    pass_time(2000);
    resize_to(20, 5);
    pass_time(30000);
    resize_to(80, 24);
    pass_time(1000);
    assert_shows("0:03");
}
END_TEST

Suite *ui_clock_suite(void)
{
    Suite *suite = suite_create("ui/clock");
    TCase *tests = suite_add_driven_case(suite, "clock");
    tcase_add_test(tests, the_clock_stops_when_stuck_and_runs_again_after_undo);
    tcase_add_test(tests, restart_zeroes_the_link_clock);
    tcase_add_test(tests, the_sliding_clock_runs_from_the_first_move_to_the_win);
    tcase_add_test(tests, after_a_restart_the_sliding_clock_waits_again);
    tcase_add_test(tests, pause_hides_the_board_and_stops_the_clock);
    tcase_add_test(tests, help_stops_the_clock);
    tcase_add_test(tests, a_window_that_is_too_small_stops_the_clock);
    return suite;
}
