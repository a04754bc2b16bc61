/* A player who has gone: down a silent line, or behind a relay that answers for them. */
#include "base/array.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

static void drive_behind_relay(const char *command_line)
{
    drive(command_line, NULL);
    driven.services.line.is_relayed = true;
    press("");
}

static const struct {
    const char *command;
    int idle_ms;
} pausing[] = {{"link", 60000},
               {"daily link", 60000},
               {"slide --seed 1", 60000},
               {"link --rival 1", 60000},
               {"arcade", 30000}};

START_TEST(behind_a_relay_an_idle_game_pauses_and_the_time_is_charged)
{
    drive_behind_relay(pausing[_i].command);
    pass_time(20000);
    press(LEFT RIGHT);
    int64_t before = in_play()->clock.elapsed;
    pass_time(pausing[_i].idle_ms - 1);
    assert_hides("Paused");
    pass_time(1);
    assert_shows("Paused");
    pass_time(3600000);
    press("p");
    assert_hides("Paused");
    ck_assert_int_eq(in_play()->clock.elapsed - before, pausing[_i].idle_ms);
}
END_TEST

START_TEST(on_a_direct_line_an_idle_game_runs_on)
{
    drive(pausing[_i].command, NULL);
    pass_time(100000);
    assert_hides("Paused");
}
END_TEST

START_TEST(what_is_watched_or_cannot_pause_runs_on_behind_a_relay)
{
    drive_behind_relay(_i ? "speed" : "slide --level 4 --auto --speed 1");
    if (_i)
        press(LEFT RIGHT);
    pass_time(90000);
    assert_hides("Paused");
    ck_assert(in_play()->clock.runs);
}
END_TEST

START_TEST(a_replay_plays_to_its_end_behind_a_relay)
{
    drive("slide --level 4 --auto", NULL);
    watch_to_the_end();
    int moves = in_play()->game.moves;
    char last_move[LINE_BYTES];
    ck_assert_int_gt(moves, 70);
    drive_behind_relay("replay --speed 1");
    pass_time(1000 * moves + 10000);
    assert_shows(text_format(last_move, sizeof last_move, "Moves %d", moves));
}
END_TEST

START_TEST(the_arcade_pauses_with_half_of_its_time_left_and_gives_none_back)
{
    const int bar_ms = arcade_stages[0].bar_ms;
    drive("arcade", NULL);
    pass_time(bar_ms - 16000);
    press(LEFT);
    driven.services.line.is_relayed = true;
    static const int left_ms[] = {8000, 4000, 1000};
    for (int i = 0; i < COUNT_OF(left_ms); i++) {
        press(LEFT);
        pass_time(3600000);
        assert_shows("Paused");
        assert_shows("an idle game pauses");
        ck_assert_int_eq(database_run("SELECT clock FROM games"), bar_ms - left_ms[i]);
        press("p");
    }
    /* A player who is there can still run out of time. */
    pass_time(1000);
    ck_assert(game_is_over(&in_play()->game));
}
END_TEST

static const char *const ways_on[] = {"p", "\r", " ", ESCAPE, "Paused", "go on"};

START_TEST(a_race_of_ones_own_comes_back_paused_and_goes_on_in_any_way)
{
    const char *way = ways_on[_i / 2];
    drive("link --level 1", NULL);
    win_in(100000);
    drive(_i % 2 ? "link --level 1 --rival best" : "link --level 1 --rival 1", NULL);
    resize_to(120, 40);
    pass_time(RACE_COUNTDOWN_MS + 2000);
    driven.services.line.is_silent = true;
    press("");
    pass_time(60000);
    driven.services.line.is_silent = false;
    press("");
    pass_time(5000);
    assert_shows("Paused");
    assert_shows("p go on");
    assert_hides("▀");
    ck_assert_int_eq(driven.display.canvas.placement_count, 0);
    if (way[1])
        click_text(way);
    else
        press(way);
    pass_time(1000);
    assert_hides("Paused");
    ck_assert_int_eq(in_play()->clock.elapsed, 3000);
    press("p");
    assert_shows("does not work in a race");
}
END_TEST

Suite *ui_absence_suite(void)
{
    Suite *suite = suite_create("ui/absence");
    TCase *tests = suite_add_driven_case(suite, "absence");
    tcase_add_loop_test(tests, behind_a_relay_an_idle_game_pauses_and_the_time_is_charged, 0,
                        COUNT_OF(pausing));
    tcase_add_loop_test(tests, on_a_direct_line_an_idle_game_runs_on, 0, COUNT_OF(pausing));
    tcase_add_loop_test(tests, what_is_watched_or_cannot_pause_runs_on_behind_a_relay, 0, 2);
    tcase_add_test(tests, a_replay_plays_to_its_end_behind_a_relay);
    tcase_add_test(tests, the_arcade_pauses_with_half_of_its_time_left_and_gives_none_back);
    tcase_add_loop_test(tests, a_race_of_ones_own_comes_back_paused_and_goes_on_in_any_way, 0,
                        2 * COUNT_OF(ways_on));
    return suite;
}
