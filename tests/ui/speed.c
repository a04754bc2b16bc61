/* Speed runs: times and averages, what counts as a DNF, and copying a solve. */
#include "core/slide/method.h"
#include "play/speed_run.h"
#include "suites.h"
#include "support/boards.h"
#include "support/stored.h"
#include "ui/driver.h"
#include "ui/live.h"
#include "support/command.h"
#include "support/sandbox.h"

#include <signal.h>
#include <string.h>

static struct slide_plan plan;

/* The run follows the screen's own members. */
static struct speed_run *run(void)
{
    return &in_play()->speed_run;
}

static const struct slide_board *board(void)
{
    return &in_play()->game.board.slide;
}

static void make_move(enum slide_move move, enum hands hands)
{
    if (hands == HANDS_ON_POINTER)
        click_on(slide_source(board(), board()->black_index, move));
    else
        press((const char[]){"kjhl"[move], '\0'});
}

/* All of the time passes after the first move. Only the last is made with `hands`. */
static void solve_with(int milliseconds, enum hands hands)
{
    press(" ");
    ck_assert(method_solve(board(), slide_cells(board()), &plan));
    for (int i = 0; i < plan.count; i++) {
        make_move(plan.moves[i], i == plan.count - 1 ? hands : HANDS_ON_KEYBOARD);
        pass_time(i == 0 ? milliseconds : 0);
    }
    assert_shows("Solved");
}

static void solve_in(int milliseconds)
{
    solve_with(milliseconds, HANDS_ON_KEYBOARD);
}

static void give_up(void)
{
    press(" " DOWN " ");
}

START_TEST(a_solve_shows_its_time_splits_and_pace)
{
    char text[LINE_BYTES];
    drive("speed", NULL);
    assert_shows("Speed run 4x4");
    pass_time(5000);
    solve_in(20125);
    assert_shows("single         20.125      20.125★");
    assert_shows("Row 1          20.125");
    assert_shows("Rows 3-4        0.000");
    int runs = 1;
    for (int i = 1; i < plan.count; i++)
        runs += plan.moves[i] != plan.moves[i - 1];
    assert_shows(text_format(text, sizeof text, "%d moves, %d by runs", plan.count, runs));
    assert_shows(text_format(text, sizeof text, "%.2f/s", plan.count / 20.125));
    solve_in(21000);
    assert_hides("★");
    press("e");
    assert_shows("Row by row");
}
END_TEST

START_TEST(averages_drop_the_best_and_the_worst_and_are_kept)
{
    static const int times[] = {1000, 9000, 2001, 3002, 4003};
    drive("speed --size 2x2", NULL);
    for (int i = 0; i < 5; i++) {
        assert_shows("ao5                 -           -");
        solve_in(times[i]);
    }
    assert_shows("ao5             3.002       3.002★");
    give_up();
    assert_shows("ao5             5.335       3.002 ");
    give_up();
    assert_shows("ao5               DNF       3.002 ");
    drive("speed --size 2x2", NULL);
    assert_shows("ao5               DNF       3.002 ");
    assert_shows("9.000");
    drive("speed --size 3x2", NULL);
    assert_hides("9.000");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 0);
}
END_TEST

START_TEST(an_average_of_100_drops_five_at_each_end)
{
    struct solve_times times = solve_times_empty();
    for (int i = 1; i <= 100; i++)
        ck_assert_int_eq(solve_times_add(&times, i > 95 ? DID_NOT_FINISH : 1000 * i) >> SPAN_100,
                         i == 100);
    ck_assert_int_eq(solve_times_current(&times, SPAN_100), 50500);
    solve_times_add(&times, DID_NOT_FINISH);
    ck_assert(solve_times_current(&times, SPAN_100) == DID_NOT_FINISH);
    ck_assert_int_eq(times.best[SPAN_100], 50500);
    ck_assert_int_eq(times.best[SPAN_12], 6500);
}
END_TEST

START_TEST(only_a_solve_that_was_begun_is_a_dnf_when_left)
{
    static const char *const ways_out[] = {" ", ESCAPE, "q", "\003"};
    for (int is_begun = 0; is_begun < 2; is_begun++) {
        drive("speed", NULL);
        press(is_begun ? DOWN : "");
        press(ways_out[_i]);
        drive_stop();
        ck_assert_int_eq(database_run("SELECT count(*) FROM solves WHERE single IS NULL"),
                         is_begun);
    }
}
END_TEST

START_TEST(a_silent_line_is_no_dnf)
{
    drive("speed", NULL);
    press(DOWN);
    driven.services.line.is_silent = true;
    pass_time(2000);
    assert_shows("does not count");
    assert_shows("Moves 0");
    drive_stop();
    ck_assert_int_eq(database_run("SELECT count(*) FROM solves"), 0);
}
END_TEST

START_TEST(there_are_no_aids_and_nothing_stops_the_clock)
{
    drive("speed", NULL);
    press(DOWN);
    for (const char *key = "tourmp.>g"; *key; key++) {
        press((const char[]){*key, '\0'});
        assert_shows("no aids and no pause");
    }
    press("?");
    pass_time(3000);
    press(ESCAPE);
    assert_shows("0:03");
    ck_assert_int_eq(in_play()->game.event_count, 1);
}
END_TEST

START_TEST(keyboard_and_pointer_times_are_kept_apart)
{
    drive("speed --size 3x3", NULL);
    solve_in(7000);
    assert_shows("Keyboard");
    solve_with(8000, HANDS_ON_POINTER);
    drive("speed --size 3x3", NULL);
    assert_shows("Pointer");
    assert_shows("8.000");
    assert_hides("7.000");
    press("\t");
    assert_shows("7.000");
    assert_hides("8.000");
}
END_TEST

START_TEST(hover_does_not_start_the_clock_of_a_new_scramble)
{
    drive("speed", NULL);
    turn(SETTING_POINTER, POINTER_HOVER);
    app_command(&driven, (struct command){ACTION_HOVER, 15});
    app_command(&driven, (struct command){ACTION_HOVER, 10});
    press("");
    assert_shows("Moves 2");
    assert_shows("Pointer");
    press(" ");
    app_command(&driven, (struct command){ACTION_HOVER, 11});
    ck_assert(!play_is_in_solve(in_play()));
}
END_TEST

START_TEST(a_key_colours_the_tiles_by_rows)
{
    drive("speed", NULL);
    for (int by_rows = 0; by_rows < 2; by_rows++) {
        struct rect five = place_of(slide_cell_of(board(), 5));
        struct rect six = place_of(slide_cell_of(board(), 6));
        ck_assert_int_eq(canvas_glyph(&driven.display.canvas, five.x, five.y + 1)->pen.paper ==
                             canvas_glyph(&driven.display.canvas, six.x, six.y + 1)->pen.paper,
                         by_rows);
        press("#");
    }
}
END_TEST

START_TEST(a_key_shows_and_copies_the_scramble_and_the_solution)
{
    char text[LINE_BYTES];
    drive("speed", NULL);
    const char *scramble = slide_notation(board());
    press(DOWN DOWN RIGHT RIGHT RIGHT UP "c");
    assert_shows(scramble);
    assert_shows("D2R3U ");
    ck_assert_str_eq(text_string(&driven.display.to_copy),
                     text_format(text, sizeof text, "%s\nD2R3U", scramble));
    press(ESCAPE);
    assert_hides("D2R3U");
    assert_shows("Moves 6");

    sandbox_write("copied", text, strlen(text));
    assert_prints("verify copied", "", 0, "playing\t6\n");
    live_start("replay copied", NULL);
    await("Step 6 of 6");
}
END_TEST

START_TEST(every_size_shows_its_results)
{
    char line[LINE_BYTES];
    drive(text_format(line, sizeof line, "speed --size %dx%d --no-animation", _i, 18 - _i), NULL);
    assert_shows("ao12");
    solve_in(61000);
    assert_shows("by runs");
    assert_shows("ao100");
    ck_assert_int_eq(driven.display.canvas.overflows, 0);
}
END_TEST

START_TEST(a_host_keeps_a_thousand_solves_and_the_bests)
{
    drive_hosted((struct host){"host", "a key", 1, 100000}, "speed --size 2x2");
    solve_in(1234);
    for (int i = 0; i < 1010; i++)
        press(" " DOWN);
    drive_hosted((struct host){"host", "a key", 1, 100000}, "speed --size 2x2");
    assert_shows("1.234");
    ck_assert_int_le(run()->times[HANDS_ON_KEYBOARD].count, 1004);
}
END_TEST

START_TEST(a_hang_up_or_a_signal_is_no_dnf_but_quitting_is)
{
    live_start("speed", NULL);
    live_send(PTY_DOWN);
    await_moves(1);
    if (_i == 0)
        pty_hang_up(&live);
    else if (_i == 1)
        kill(live.child, SIGTERM);
    else
        live_send("qq");
    ck_assert_int_ne(pty_wait_for_exit(&live), -1);
    ck_assert_int_eq(database_run("SELECT count(*) FROM solves"), _i == 2);
}
END_TEST

START_TEST(the_copy_goes_to_the_terminal_as_osc_52)
{
    live_start("speed --size 2x2", NULL);
    live_send("c");
    await("Copied");
    await_bytes("Ao=\a");
    /* The two scrambles of that size, each with a newline. */
    const char *sent = text_string(&live.received);
    ck_assert(strstr(sent, "\033]52;c;MiAzLzEgMAo=\a") || strstr(sent, "\033]52;c;MyAxLzIgMAo=\a"));
}
END_TEST

START_TEST(the_other_times_show_until_the_next_move)
{
    drive("speed --size 3x3", NULL);
    press("\t ");
    assert_shows("Pointer");
    press(DOWN UP);
    assert_shows("Keyboard");
}
END_TEST

Suite *ui_speed_suite(void)
{
    Suite *suite = suite_create("ui/speed");
    TCase *tests = suite_add_driven_case(suite, "speed");
    tcase_add_test(tests, a_solve_shows_its_time_splits_and_pace);
    tcase_add_test(tests, averages_drop_the_best_and_the_worst_and_are_kept);
    tcase_add_test(tests, an_average_of_100_drops_five_at_each_end);
    tcase_add_loop_test(tests, only_a_solve_that_was_begun_is_a_dnf_when_left, 0, 4);
    tcase_add_test(tests, a_silent_line_is_no_dnf);
    tcase_add_test(tests, there_are_no_aids_and_nothing_stops_the_clock);
    tcase_add_test(tests, keyboard_and_pointer_times_are_kept_apart);
    tcase_add_test(tests, the_other_times_show_until_the_next_move);
    tcase_add_test(tests, hover_does_not_start_the_clock_of_a_new_scramble);
    tcase_add_test(tests, a_key_colours_the_tiles_by_rows);
    tcase_add_test(tests, a_key_shows_and_copies_the_scramble_and_the_solution);
    tcase_add_loop_test(tests, every_size_shows_its_results, 2, 17);
    tcase_add_test(tests, a_host_keeps_a_thousand_solves_and_the_bests);
    tests = suite_add_live_case(suite, "live");
    tcase_add_loop_test(tests, a_hang_up_or_a_signal_is_no_dnf_but_quitting_is, 0, 3);
    tcase_add_test(tests, the_copy_goes_to_the_terminal_as_osc_52);
    return suite;
}
