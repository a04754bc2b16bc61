/* Speed runs: times and averages, what counts as a DNF, and copying a solve. */
#include "core/slide/method.h"
#include "play/speed_run.h"
#include "suites.h"
#include "support/boards.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "ui/driver.h"
#include "ui/live.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

static struct slide_plan plan;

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
    for (const char *key = "toup.>g"; *key; key++) {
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
    ck_assert_str_eq(text_string(&driven.display.copied),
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

START_TEST(an_average_rounds_to_the_nearest_millisecond)
{
    drive("speed --size 2x2", NULL);
    solve_in(921);
    solve_in(1152);
    give_up();
    solve_in(1311);
    solve_in(1091);
    assert_shows("ao5             1.185       1.185★");
    assert_shows("Finished 4/5, mean 1.119");
    ck_assert_int_eq(database_run("SELECT min(ao5) FROM solves"), 1185);
}
END_TEST

START_TEST(a_solve_is_a_stored_game_that_plain_commands_pass_over)
{
    char text[LINE_BYTES];
    drive("slide --size 2x2", NULL);
    win_in(500);
    char *plain_record = record_of(&in_play()->game);
    drive("speed --size 3x3", NULL);
    set_calendar(20000, 12);
    solve_with(7250, HANDS_ON_POINTER);
    char *record = record_of(&in_play()->game);
    press(" " DOWN RIGHT " ");
    drive_stop();
    assert_prints("history --solves", "", 0,
                  text_format(text, sizeof text,
                              "id\tsize\tinput\tseconds\tmoves\tdate\n"
                              "3\t3x3\tkeyboard\tDNF\t2\t2024-10-04\n"
                              "2\t3x3\tpointer\t7.250\t%d\t2024-10-04\n",
                              plan.count));
    ck_assert(text_starts_with(record, "lianpin 1\ngame slide\n"));
    assert_prints("export 2", "", 0, record);
    assert_prints("verify", record, 0, text_format(text, sizeof text, "won\t%d\n", plan.count));
    free(record);

    ck_assert_ptr_null(strstr(run_lianpin("history", "").out, "3x3"));
    assert_prints("export", "", 0, plain_record);
    free(plain_record);
    drive("", NULL);
    ck_assert_int_eq(game_to_resume(&driven.services.store), 0);
    press("3");
    assert_hides("Speed run");
    press("\t");
    assert_hides("3x3");

    drive("replay 2", NULL);
    pass_time(7000);
    assert_shows("Moves 1");
    pass_time(1000);
    assert_shows("Solved");
    assert_shows("0:07.250");
}
END_TEST

START_TEST(no_move_of_a_solve_waits_for_the_database)
{
    drive("speed", NULL);
    int changes = sqlite3_total_changes(driven.services.store.database);
    press(DOWN DOWN UP);
    pass_time(20000);
    ck_assert_int_eq(sqlite3_total_changes(driven.services.store.database), changes);
}
END_TEST

START_TEST(a_solve_that_could_not_be_stored_is_stored_once_it_can_be)
{
    drive("speed --size 2x2", NULL);
    database_run(
        "CREATE TRIGGER full BEFORE INSERT ON solves BEGIN SELECT raise(FAIL, 'full'); END");
    solve_in(1500);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 0);
    database_run("DROP TRIGGER full");
    press(" ");
    ck_assert_int_eq(database_run("SELECT sum(single) FROM solves, games WHERE solve = solves.id"),
                     1500);
}
END_TEST

START_TEST(review_and_copy_mean_the_last_solve_until_the_next_is_begun)
{
    char scramble[LINE_BYTES];
    drive("speed", NULL);
    press("e");
    assert_shows("no last solve");
    solve_in(9000);
    text_format(scramble, sizeof scramble, "%s", slide_notation(&in_play()->game.dealt.slide));
    press("  e");
    assert_shows("Row by row");
    press(ESCAPE "c");
    assert_shows(scramble);
    ck_assert(text_starts_with(text_string(&driven.display.copied), scramble));
    press(DOWN "c");
    assert_hides(scramble);
    press("e");
    assert_shows("comes after the game");
    press(" e");
    assert_shows("Step 0 of 1");
}
END_TEST

START_TEST(the_last_solve_can_be_deleted_in_the_run)
{
    drive("speed --size 2x2", NULL);
    solve_in(3000);
    solve_in(1000);
    press(_i ? " x" : "x");
    assert_shows("Finished 2/2, mean 2.000");
    press("x");
    assert_shows("single          3.000       3.000");
    assert_shows("Finished 1/1, mean 3.000");
    press("xx");
    assert_shows("no last solve");
    press(DOWN "xx");
    assert_shows("Moves 1");
    press(" ");
    assert_shows("Finished 1/2, mean 3.000");
    press("xx");
    assert_hides("DNF");
    drive_stop();
    ck_assert_int_eq(database_run("SELECT sum(single) FROM solves"), 3000);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 1);
}
END_TEST

static void finish_solve(void)
{
    ck_assert(method_solve(board(), slide_cells(board()), &plan));
    for (int i = 0; i < plan.count; i++)
        make_move(plan.moves[i], HANDS_ON_KEYBOARD);
    assert_shows("Solved");
}

START_TEST(a_scramble_that_is_known_is_practice)
{
    char scramble[LINE_BYTES];
    const char *dealt = run_lianpin("deal slide --size 3x3 --seed 7", "").out;
    text_format(scramble, sizeof scramble, "%.*s", (int)strcspn(dealt, "\n"), dealt);
    char text[2 * LINE_BYTES];
    drive(_i == 0 ? "speed --size 3x3 --seed 7" : "speed", _i == 1 ? scramble : NULL);
    if (_i >= 2)
        press(text_format(text, sizeof text, "\033[200~%s%s\033[201~", scramble,
                          _i == 3 ? "\nD2RU" : ""));
    ck_assert_str_eq(slide_notation(board()), scramble);
    assert_shows("Practice");
    finish_solve();
    press("xx");
    assert_shows("That was practice");
    press("r" DOWN " ");
    assert_hides("DNF");
    assert_hides("Practice");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 0);
    solve_in(5000);
    assert_shows("Finished 1/1, mean 5.000");
}
END_TEST

START_TEST(the_last_scramble_can_be_tried_again)
{
    drive("speed --size 3x3", NULL);
    solve_in(9000);
    union board dealt = in_play()->game.dealt;
    press(_i ? " r" : "r");
    ck_assert(boards_equal(PUZZLE_SLIDE, &in_play()->game.board, &dealt));
    finish_solve();
    assert_shows("single          9.000       9.000");
    ck_assert_int_eq(database_run("SELECT count(*) FROM solves"), 1);
}
END_TEST

START_TEST(a_slip_does_not_end_a_solve)
{
    static const char *const slips[] = {"r", "+", "-", "x", "\033[200~1 2/0 3\033[201~"};
    drive("speed", NULL);
    press(DOWN);
    press(slips[_i]);
    press(DOWN);
    assert_shows("Moves 2");
    ck_assert_int_eq(database_run("SELECT count(*) FROM solves"), 0);
}
END_TEST

START_TEST(the_size_changes_on_the_screen_and_each_has_its_sitting)
{
    drive("speed --size 2x2", NULL);
    solve_in(8000);
    drive("speed --size 2x2", NULL);
    assert_hides("Mean");
    solve_in(2000);
    press("-");
    assert_shows("from 2 to 16");
    press(" ");
    click_text("larger");
    assert_shows("Speed run 3x3");
    assert_hides("2.000");
    press("-");
    assert_shows("Finished 1/1, mean 2.000");
    press("++++++++++++++++");
    assert_shows("Speed run 16x16");
}
END_TEST

START_TEST(hover_is_switched_on_the_screen)
{
    drive("speed", NULL);
    turn(SETTING_POINTER, POINTER_RUNS);
    click_text("hover");
    ck_assert(app_wants_hover(&driven));
    press("m");
    ck_assert_int_eq(display_setting(&driven.display, SETTING_POINTER), POINTER_RUNS);
}
END_TEST

static void make_six_solves(void)
{
    static const int times[] = {4000, 1000, 2000, 3000, 6000, 8000};
    drive("speed --size 3x3", NULL);
    solve_with(20000, HANDS_ON_POINTER);
    drive("speed --size 2x2", NULL);
    for (int i = 0; i < 6; i++)
        solve_in(times[i]);
    drive("", NULL);
    press("3");
}

START_TEST(the_page_of_solves_has_each_size_and_input)
{
    make_six_solves();
    assert_shows("2x2 · Keyboard");
    assert_shows("Finished 6/6");
    assert_shows("Mean 4.000");
    assert_shows("ao5             3.667       3.000");
    assert_shows("1.000★");
    ck_assert_int_eq(driven.display.canvas.overflows, 0);
    press(RIGHT);
    assert_shows("3x3 · Pointer");
    assert_shows("20.000★");
    press("\t");
    assert_hides("Nothing here yet");
    click_text("Speed solves");
    assert_shows("Mean 4.000");
}
END_TEST

START_TEST(any_solve_can_be_watched_reviewed_copied_and_practised)
{
    make_six_solves();
    press("b\r");
    pass_time(1400);
    assert_shows("Moves 1");
    pass_time(200);
    assert_shows("Solved");
    press(ESCAPE "e");
    assert_shows("Review");
    press(ESCAPE "c");
    assert_shows("Scramble");
    ck_assert(
        text_starts_with(run_lianpin("verify", text_string(&driven.display.copied)).out, "won"));
    press(ESCAPE "r");
    assert_shows("Practice");
}
END_TEST

START_TEST(bests_and_averages_follow_a_deletion)
{
    make_six_solves();
    press("bxx");
    assert_shows("single          8.000       2.000");
    assert_shows("ao5             4.333       4.333");
    assert_shows("Mean 4.600");
    for (int i = 0; i < 5; i++) {
        pass_time(1000);
        press("xx");
    }
    assert_shows("3x3 · Pointer");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 1);
}
END_TEST

START_TEST(the_replay_of_a_dnf_promises_no_review)
{
    drive("speed", NULL);
    press(DOWN " e");
    assert_shows("A DNF has no review");
    pass_time(3000);
    assert_shows("Replay");
    press("e");
    assert_shows("A DNF has no review");
}
END_TEST

Suite *ui_speed_suite(void)
{
    Suite *suite = suite_create("ui/speed");
    TCase *tests = suite_add_driven_case(suite, "speed");
    tcase_add_test(tests, a_solve_shows_its_time_splits_and_pace);
    tcase_add_test(tests, averages_drop_the_best_and_the_worst_and_are_kept);
    tcase_add_test(tests, the_replay_of_a_dnf_promises_no_review);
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
    tcase_add_test(tests, an_average_rounds_to_the_nearest_millisecond);
    tcase_add_test(tests, a_solve_is_a_stored_game_that_plain_commands_pass_over);
    tcase_add_test(tests, no_move_of_a_solve_waits_for_the_database);
    tcase_add_test(tests, a_solve_that_could_not_be_stored_is_stored_once_it_can_be);
    tcase_add_test(tests, review_and_copy_mean_the_last_solve_until_the_next_is_begun);
    tcase_add_loop_test(tests, the_last_solve_can_be_deleted_in_the_run, 0, 2);
    tcase_add_loop_test(tests, a_scramble_that_is_known_is_practice, 0, 4);
    tcase_add_loop_test(tests, the_last_scramble_can_be_tried_again, 0, 2);
    tcase_add_loop_test(tests, a_slip_does_not_end_a_solve, 0, 5);
    tcase_add_test(tests, the_size_changes_on_the_screen_and_each_has_its_sitting);
    tcase_add_test(tests, hover_is_switched_on_the_screen);
    tcase_add_test(tests, the_page_of_solves_has_each_size_and_input);
    tcase_add_test(tests, any_solve_can_be_watched_reviewed_copied_and_practised);
    tcase_add_test(tests, bests_and_averages_follow_a_deletion);
    tests = suite_add_live_case(suite, "live");
    tcase_add_loop_test(tests, a_hang_up_or_a_signal_is_no_dnf_but_quitting_is, 0, 3);
    tcase_add_test(tests, the_copy_goes_to_the_terminal_as_osc_52);
    return suite;
}
