/* The real binary and its terminal: the window's size, the bell, and the ways out. */
#include "base/array.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/live.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void resize(int width, int height)
{
    ck_assert(pty_resize(&live, width, height));
}

static void read_needed_size(int *width, int *height)
{
    static const char words[] = "It needs ";
    char *rest;
    await("q quits");
    const char *found = strstr(pty_screen(&live), words);
    ck_assert_ptr_nonnull(found);
    *width = (int)strtol(found + strlen(words), &rest, 10);
    *height = (int)strtol(rest + 1, NULL, 10);
}

START_TEST(the_size_in_the_notice_is_the_least_that_fits)
{
    static const char *const games[] = {"link --size 30x16 --seed 1",
                                        "slide --size 16x16 --seed 1"};
    int width;
    int height;
    live_start_in(30, 10, NULL, games[_i], NULL);
    read_needed_size(&width, &height);
    ck_assert_int_le(width, 80);
    ck_assert_int_le(height, 24);
    for (int narrow = 0; narrow <= 1; narrow++) {
        resize(width, height);
        await_gone("too small");
        await_moves(0);
        resize(width - narrow, height - !narrow);
        await("too small");
    }
}
END_TEST

START_TEST(play_carries_on_once_the_window_fits_again)
{
    live_start("link --tiles letters", "AABBCCDDEEFFGGHHIIJJ/");
    live_send(" l l ");
    await_moves(1);
    resize(24, 6);
    await("too small");
    resize(100, 30);
    await_moves(1);
    /* The cursor and the pick are still on the first B. */
    live_send("l ");
    await_moves(2);
}
END_TEST

START_TEST(auto_solve_carries_on_once_the_window_fits_again)
{
    static const char *const games[] = {"link --level 1 --seed 7 --auto --speed 1",
                                        "slide --size 3x3 --seed 7 --auto --speed 1"};
    live_start(games[_i], NULL);
    await("Auto-solve: move");
    resize(20, 4);
    await("too small");
    resize(80, 24);
    await("Auto-solve: move");
    live_send("++++++++++++");
    await("Solved");
}
END_TEST

static const struct {
    const char *keys;
    int signal;
} ways_out[] = {{"q", 0}, {"\003", 0}, {NULL, SIGTERM}, {NULL, SIGINT}, {NULL, SIGHUP}};

static const char *const screens[] = {"", "link", "slide --level 1 --auto", "arcade"};

START_TEST(every_way_out_restores_the_terminal)
{
    int way = _i % COUNT_OF(ways_out);
    live_start(screens[_i / COUNT_OF(ways_out)], NULL);
    ck_assert(!pty_has_first_modes(&live));
    ck_assert(pty_mode_is_on(&live, PTY_ALTERNATE_SCREEN));
    ck_assert(pty_mode_is_on(&live, PTY_MOUSE_SGR));
    if (ways_out[way].keys)
        live_send(ways_out[way].keys);
    else
        ck_assert_int_eq(kill(live.child, ways_out[way].signal), 0);
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    ck_assert_pstr_eq(pty_left_behind(&live), NULL);
    live_assert(!pty_shows(&live, "quit"));
}
END_TEST

START_TEST(q_quits_from_the_size_notice)
{
    live_start_in(24, 6, NULL, "link", NULL);
    await("too small");
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    ck_assert_pstr_eq(pty_left_behind(&live), NULL);
}
END_TEST

START_TEST(a_hang_up_ends_the_game)
{
    live_start(screens[_i], NULL);
    pty_hang_up(&live);
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_still_drawn)
{
    const char *const argv[] = {lianpin_binary(), "link", "--auto", "--speed", "100", NULL};
    ck_assert(pty_start(&live, 80, 24, argv, NULL));
    live.answers_queries = false;
    await("Solved");
}
END_TEST

START_TEST(the_bell_reaches_the_terminal_only_with_sound)
{
    live_start(_i ? "link --sound" : "link", "AA/");
    live_send(" l ");
    await("Solved");
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    ck_assert_int_eq(live.bells > 0, _i);
}
END_TEST

START_TEST(no_mouse_leaves_the_mouse_to_the_terminal)
{
    live_start("link --no-mouse", NULL);
    ck_assert(!pty_mode_is_on(&live, PTY_MOUSE_CLICKS));
}
END_TEST

Suite *ui_window_suite(void)
{
    Suite *suite = suite_create("ui/window");
    TCase *tests = suite_add_live_case(suite, "window");
    tcase_add_loop_test(tests, the_size_in_the_notice_is_the_least_that_fits, 0, 2);
    tcase_add_test(tests, play_carries_on_once_the_window_fits_again);
    tcase_add_loop_test(tests, auto_solve_carries_on_once_the_window_fits_again, 0, 2);
    tcase_add_loop_test(tests, every_way_out_restores_the_terminal, 0,
                        COUNT_OF(ways_out) * COUNT_OF(screens));
    tcase_add_test(tests, q_quits_from_the_size_notice);
    tcase_add_loop_test(tests, a_hang_up_ends_the_game, 0, COUNT_OF(screens));
    tcase_add_test(tests, a_terminal_that_never_answers_is_still_drawn);
    tcase_add_loop_test(tests, the_bell_reaches_the_terminal_only_with_sound, 0, 2);
    tcase_add_test(tests, no_mouse_leaves_the_mouse_to_the_terminal);
    return suite;
}
