/* The sliding puzzle against the clock: par, moves left, and reversed arrows. */
#include "suites.h"
#include "ui/driver.h"

#define BOARD "1 2 3/4 5 6/0 7 8"

START_TEST(reversed_arrows_move_the_blank)
{
    drive("slide", BOARD);
    turn(SETTING_REVERSE, true);
    press(LEFT);
    assert_shows("Moves 0");
    press(RIGHT RIGHT);
    assert_shows("Solved");
}
END_TEST

START_TEST(the_win_screen_sets_the_moves_against_par_and_the_clock)
{
    drive("slide", BOARD);
    assert_shows("Par 2");
    press(DOWN UP LEFT);
    assert_shows("Par 2");
    pass_time(1601);
    press(LEFT);
    pass_time(3000);
    assert_shows("Moves 4: par 2 + 2");
    assert_shows("0:01.601");
    assert_shows("2.50 moves a second");
    press("r" LEFT LEFT);
    pass_time(3000);
    assert_shows("exactly par");
}
END_TEST

START_TEST(the_moves_left_show_on_request_and_follow_the_board)
{
    drive("slide", BOARD);
    assert_hides("Fewest left");
    press("m");
    assert_shows("Fewest left 2");
    press(DOWN);
    assert_shows("Fewest left 3");
    press("u" LEFT);
    assert_shows("Fewest left 1");
    press("m");
    assert_hides("Fewest left");
}
END_TEST

START_TEST(an_unproven_solution_is_not_called_the_shortest)
{
    drive("slide --level 3 --seed 1", NULL);
    press("m");
    assert_shows("At most ");
    assert_hides("Fewest left");
    assert_hides("Par ");
}
END_TEST

Suite *ui_racing_suite(void)
{
    Suite *suite = suite_create("ui/racing");
    TCase *tests = suite_add_driven_case(suite, "racing");
    tcase_add_test(tests, reversed_arrows_move_the_blank);
    tcase_add_test(tests, the_win_screen_sets_the_moves_against_par_and_the_clock);
    tcase_add_test(tests, the_moves_left_show_on_request_and_follow_the_board);
    tcase_add_test(tests, an_unproven_solution_is_not_called_the_shortest);
    return suite;
}
