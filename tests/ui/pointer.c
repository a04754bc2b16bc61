/* Sliding with the mouse: a tile a click, a run a click, and on hover. */
#include "suites.h"
#include "support/boards.h"
#include "support/stored.h"
#include "ui/driver.h"

#define NEARLY_SOLVED "1 2 3/4 5 6/0 7 8"
#define SCRAMBLED "8 6 7/2 5 4/3 0 1"

enum {
    NO_BUTTON = 35,
    LEFT_BUTTON = 32,
    RIGHT_BUTTON = 34,
    WITH_CONTROL = NO_BUTTON + 16
};

static void move_pointer(int cell, int buttons)
{
    char report[32];
    struct rect middle = rect_centred(place_of(cell), 1, 1);
    press(
        text_format(report, sizeof report, "\033[<%d;%d;%dM", buttons, middle.x + 1, middle.y + 1));
}

/* A digit is a cell. */
static void hover_over(const char *cells)
{
    for (; *cells; cells++)
        move_pointer(*cells - '0', NO_BUTTON);
}

static void start_hovering(void)
{
    drive("slide", SCRAMBLED);
    turn(SETTING_POINTER, POINTER_HOVER);
}

static const char *board_text(void)
{
    return slide_notation(&in_play()->game.board.slide);
}

START_TEST(one_click_slides_a_run_with_either_quick_setting)
{
    drive("slide", NEARLY_SOLVED);
    turn(SETTING_POINTER, _i);
    ck_assert_int_eq(app_wants_hover(&driven), _i == POINTER_HOVER);
    click_on(2);
    assert_shows("Moves 0");
    click_on(8);
    assert_shows(_i == POINTER_ONE_TILE ? "Moves 0" : "Moves 2");
}
END_TEST

START_TEST(a_click_on_a_far_tile_in_line_tells_of_the_setting_once)
{
    drive("slide", NEARLY_SOLVED);
    click_on(2);
    assert_hides("whole run");
    click_on(8);
    ck_assert(place_shows(place_of(8), "×"));
    assert_shows("whole run");
    press("n");
    click_on(6);
    ck_assert(place_shows(place_of(6), "×"));
    assert_hides("whole run");
}
END_TEST

START_TEST(hover_waits_until_the_pointer_touches_the_gap)
{
    start_hovering();
    hover_over("684");
    assert_shows("Moves 0");
    hover_over("741");
    assert_shows("Moves 2");
    press("nn");
    hover_over("1256");
    assert_shows("Moves 0");
    ck_assert(!in_play()->clock.runs);
}
END_TEST

START_TEST(the_gap_follows_round_a_cut_corner_as_the_hand_was_going)
{
    static const char *const ways[][2] = {
        {"740", "7410"}, {"742", "7412"}, {"784", "7854"}, {"78548", "785478"}, {"762", "76302"}};
    char whole_way[64];
    start_hovering();
    hover_over(ways[_i][1]);
    text_format(whole_way, sizeof whole_way, "%s", board_text());
    start_hovering();
    hover_over(ways[_i][0]);
    ck_assert_str_eq(board_text(), whole_way);
    ck_assert_str_ne(board_text(), SCRAMBLED);
}
END_TEST

START_TEST(a_button_or_control_suspends_hover)
{
    static const int holds[] = {LEFT_BUTTON, RIGHT_BUTTON, WITH_CONTROL};
    start_hovering();
    hover_over("7");
    move_pointer(4, holds[_i]);
    hover_over("41");
    assert_shows("Moves 0");
    hover_over("74");
    assert_shows("Moves 1");
}
END_TEST

START_TEST(the_gap_does_not_leap_to_a_pointer_that_moved_unseen)
{
    static const char *const interruptions[] = {"pp", "?" ESCAPE, "u"};
    start_hovering();
    hover_over("74");
    press(interruptions[_i]);
    int events = in_play()->game.event_count;
    hover_over("0");
    ck_assert_int_eq(in_play()->game.event_count, events);
}
END_TEST

START_TEST(the_two_switches_of_version_1_carry_over)
{
    static const enum pointer_habit habits[] = {POINTER_ONE_TILE, POINTER_RUNS, POINTER_HOVER,
                                                POINTER_HOVER};
    char sql[200];
    database_from_sample();
    database_run(text_format(sql, sizeof sql,
                             "REPLACE INTO settings VALUES (0, 'runs', '%s'), (0, 'hover', '%s')",
                             _i & 1 ? "on" : "off", _i & 2 ? "on" : "off"));
    drive("", NULL);
    ck_assert_int_eq(display_setting(&driven.display, SETTING_POINTER), habits[_i]);
}
END_TEST

Suite *ui_pointer_suite(void)
{
    Suite *suite = suite_create("ui/pointer");
    TCase *tests = suite_add_driven_case(suite, "pointer");
    tcase_add_loop_test(tests, one_click_slides_a_run_with_either_quick_setting, 0,
                        POINTER_HABIT_COUNT);
    tcase_add_test(tests, a_click_on_a_far_tile_in_line_tells_of_the_setting_once);
    tcase_add_test(tests, hover_waits_until_the_pointer_touches_the_gap);
    tcase_add_loop_test(tests, the_gap_follows_round_a_cut_corner_as_the_hand_was_going, 0, 5);
    tcase_add_loop_test(tests, a_button_or_control_suspends_hover, 0, 3);
    tcase_add_loop_test(tests, the_gap_does_not_leap_to_a_pointer_that_moved_unseen, 0, 3);
    tcase_add_loop_test(tests, the_two_switches_of_version_1_carry_over, 0, 4);
    return suite;
}
