/* Ranking, best times, averages and the daily board. */
#include "base/array.h"
#include "base/date.h"
#include "core/ranking.h"
#include "store/history.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"
#include <stdlib.h>

enum {
    DAY_MS = 86400000,
    SOME_DAY = 20000
};

static const struct {
    const char *line, *keys, *reason;
} rankings[] = {
    {"link --level 1", "", NULL},
    {"link --level 1 --kinds 12 --shift down", "pp", NULL},
    {"link --level 1", "f" ESCAPE, NULL},
    {"arcade", "tx", NULL},
    {"link --level 1 --seed 1", "", "the board was chosen"},
    {"link --level 1 --kinds 3", "", "the kinds were chosen"},
    {"link --level 1 --shape heart", "", NULL},
    {"link --level 1", "t", "a tip was used"},
    {"link --level 1", "b", "rewind was used"},
    {"link --level 1", "x", "a shuffle was used"},
    {"slide --level 1", DOWN, NULL},
    {"slide --level 1", "vvu", NULL},
    {"slide --level 1 --walk 9", "", "the scramble was a walk"},
    {"slide --level 1", DOWN "uy", "undo was used"},
    {"slide --level 1", DOWN "rr", "the game was restarted"},
    {"slide --level 1", ".", "auto-solve was used"},
    {"slide --level 1", "m", "the moves left were shown"},
};

START_TEST(what_is_ranked_stays_so_after_resuming)
{
    drive(rankings[_i].line, NULL);
    press(rankings[_i].keys);
    pass_time(1000);
    drive("resume", NULL);
    ck_assert_pstr_eq(unranked_reason(&in_play()->game), rankings[_i].reason);
    ck_assert_int_eq(database_run("SELECT ranked FROM games"), !rankings[_i].reason);
}
END_TEST

START_TEST(the_win_screen_says_why_a_game_is_not_ranked)
{
    drive("link --size 4x2 --seed 1", NULL);
    win_in(1000);
    assert_shows("Not ranked");
    assert_shows("the board was chosen");
    drive("", NULL);
    press("3");
    assert_shows("1/1");
    assert_shows("A best time needs a fresh board");
}
END_TEST

START_TEST(an_average_drops_one_best_and_one_worst)
{
    static const int64_t times[] = {10, 1000, 20, 10, 60, 5};
    ck_assert_int_eq(trimmed_average(times, 6, 5), 30);
    ck_assert_int_eq(trimmed_average(times, 4, 5), 0);
}
END_TEST

START_TEST(progress_shows_the_best_and_the_averages_of_the_latest)
{
    static const int seconds[] = {7, 50, 40, 30, 20, 10, 12, 14, 16, 21, 22, 26, 59};
    drive("link --size 4x2", NULL);
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        win_in(1000 * seconds[i]);
        assert_shows(i ? "Your best: 0:07.000" : "A new best time!");
        press("n");
    }
    press(ESCAPE);
    press("3");
    assert_shows("13/13");
    assert_shows("0:07.000");
    assert_shows("0:23.0");
    assert_shows("0:25.1");
    assert_shows("The tallest bar is 0:59.000");
    press("\r");
    assert_shows("Replay");
    ck_assert_int_eq(database_run("SELECT game FROM bests"), 1);
}
END_TEST

START_TEST(each_size_and_shift_has_its_own_best)
{
    drive("link --size 4x2", NULL);
    win_in(1000);
    drive(_i ? "link --size 4x2 --shift left" : "link --size 2x4", NULL);
    win_in(9000);
    assert_shows("A new best time!");
}
END_TEST

START_TEST(an_arcade_run_that_ends_enters_the_high_scores)
{
    database_from_sample();
    drive("resume", NULL);
    watch_to_the_end();
    assert_shows("A new high score!");
    press(ESCAPE);
    press("3");
    assert_shows("High scores:  4671");
}
END_TEST

static void open_daily_at(int day, int hour)
{
    drive("", NULL);
    set_calendar(day, hour);
    press("16\r");
}

START_TEST(the_daily_board_depends_on_the_day_alone)
{
    open_daily_at(SOME_DAY, 0);
    struct game first = in_play()->game;
    ck_assert_int_eq(rules_level(&first.rules), 2);
    drive_stop();
    database_run("DELETE FROM games");
    open_daily_at(SOME_DAY, 23);
    ck_assert(boards_equal(PUZZLE_LINK, &first.dealt, &in_play()->game.dealt));
    open_daily_at(SOME_DAY + 1, 0);
    ck_assert(!boards_equal(PUZZLE_LINK, &first.dealt, &in_play()->game.dealt));
}
END_TEST

START_TEST(only_the_first_daily_attempt_is_ranked_and_leaving_does_not_reset_it)
{
    open_daily_at(SOME_DAY, 1);
    pass_time(20000);
    open_daily_at(SOME_DAY, 2);
    win_in(1000);
    assert_shows("0:21.000");
    assert_shows("A new best time!");
    open_daily_at(SOME_DAY, 3);
    assert_shows("not ranked");
    win_in(1000);
    assert_shows("Not ranked");
    assert_shows("Daily streak 1");
}
END_TEST

START_TEST(a_daily_aid_needs_a_second_press)
{
    open_daily_at(SOME_DAY, 1);
    press("t");
    assert_shows("Press t again");
    ck_assert_ptr_null(unranked_reason(&in_play()->game));
    press("t");
    pass_time(1000);
    ck_assert_ptr_nonnull(unranked_reason(&in_play()->game));
}
END_TEST

START_TEST(a_streak_counts_days_in_a_row_and_lasts_through_the_next)
{
    static const int days[] = {0, 2, 3, 4};
    for (int i = 0; i < COUNT_OF(days); i++) {
        open_daily_at(SOME_DAY + days[i], 12);
        win_in(1000);
    }
    assert_shows("Daily streak 3");
    open_daily_at(SOME_DAY + 5, 12);
    ck_assert_int_eq(history_streak(&driven.services.store, SOME_DAY + 5), 3);
    ck_assert_int_eq(history_streak(&driven.services.store, SOME_DAY + 6), 0);
}
END_TEST

START_TEST(a_daily_game_that_is_unranked_asks_no_more)
{
    open_daily_at(SOME_DAY, 1);
    press("tt");
    assert_shows("No longer ranked: a tip was used.");
    click_pair(in_view()->link.tip);
    press("u");
    assert_shows("Moves 0");
    assert_hides("ranked");
}
END_TEST

START_TEST(the_aid_that_unranks_a_game_says_so_beside_its_own_message)
{
    drive("link --level 1", NULL);
    press("x");
    assert_shows("No longer ranked: a shuffle was used.");
    assert_shows("Shuffled.");
    press("u");
    assert_hides("ranked");
}
END_TEST

START_TEST(progress_counts_aided_wins_and_games_that_were_given_up)
{
    drive("link --size 4x2", NULL);
    press("t");
    win_in(1000);
    press("nt");
    click_pair(in_view()->link.tip);
    press(ESCAPE);
    press("3");
    assert_shows("1/2");
    assert_shows("50%");
    assert_hides("Fewest");
    press("\r");
    assert_shows("Progress");
}
END_TEST

START_TEST(each_outline_has_its_own_best)
{
    drive("link --level 1", NULL);
    win_in(1000);
    drive("link --level 1 --shape heart", NULL);
    win_in(9000);
    assert_shows("A new best time!");
    press(ESCAPE);
    press("3");
    assert_shows("heart 8x6");
    assert_shows("0:01.000");
    assert_shows("0:09.000");
}
END_TEST

START_TEST(the_calendar_shows_today_and_the_next_board_in_local_time)
{
    ck_assert_int_eq(setenv("TZ", "CST-8", 1), 0);
    open_daily_at(SOME_DAY, 12);
    press(ESCAPE);
    assert_shows("Link-Up");
    assert_hides("Sliding");
    assert_shows("2024-10");
    assert_shows("Today's board is begun");
    assert_shows("Next board at 00:00 CST. That is in 4 h 0 min.");
    press("\r");
    win_in(1000);
    assert_shows("00:00 CST");
    press(ESCAPE);
    assert_shows("Today's board is done");
    assert_shows("▸ 4★");
    pass_time(DAY_MS / 6);
    assert_hides("is done");
    assert_shows("4★ ▸ 5");
    press(UP);
    assert_shows("2024-09");
    press(DOWN DOWN);
    assert_shows("2024-10");
}
END_TEST

START_TEST(a_win_by_auto_solve_does_not_extend_the_streak)
{
    open_daily_at(SOME_DAY, 1);
    win_in(1000);
    open_daily_at(SOME_DAY + 1, 1);
    press("oo");
    watch_to_the_end();
    ck_assert_int_eq(history_streak(&driven.services.store, SOME_DAY + 1), 1);
    press(ESCAPE);
    assert_shows("Today's was won by auto-solve");
    press("\r");
    win_in(1000);
    assert_shows("Daily streak 2");
}
END_TEST

START_TEST(a_stage_that_was_reached_can_be_practised_unranked)
{
    database_from_sample();
    drive("", NULL);
    press("10");
    assert_shows("tiles fall down");
    assert_hides("tiles slide left");
    press("jjj\r");
    assert_shows("Practice 2");
    press("t");
    drive("resume", NULL);
    ck_assert_int_eq(game_shift(&in_play()->game), SHIFT_DOWN);
    win_in(1000);
    assert_shows("this is practice");
    ck_assert_int_eq(database_run("SELECT count(*) FROM bests WHERE category = 'practice'"), 0);
}
END_TEST

static void move_to(const char *zone)
{
    drive_stop();
    ck_assert_int_eq(setenv("TZ", zone, 1), 0);
}

static void win_daily_at(int day, int hour)
{
    open_daily_at(day, hour);
    win_in(1000);
}

static int streak_at(int day, int hour)
{
    drive("", NULL);
    set_calendar(day, hour);
    return services_streak(&driven.services, driven.display.now);
}

START_TEST(at_home_the_daily_board_follows_the_players_own_date)
{
    move_to("PST8");
    win_daily_at(SOME_DAY, 15 + 8);
    win_daily_at(SOME_DAY + 1, 18 + 8);
    ck_assert_int_eq(in_play()->game.rules.day, SOME_DAY + 1);
    ck_assert_uint_eq(in_play()->game.rules.seed, rules_for_day(PUZZLE_LINK, SOME_DAY + 1).seed);
    assert_shows("Daily streak 2");
}
END_TEST

START_TEST(a_host_keeps_utc)
{
    struct services host = {.store.is_hosted = true};
    move_to("PST8");
    ck_assert_int_eq(services_today(&host, (int64_t)SOME_DAY * MS_A_DAY), SOME_DAY);
    ck_assert_int_eq(services_midnight(&host, 1), MS_A_DAY);
}
END_TEST

START_TEST(a_day_on_which_summer_time_begins_ends_an_hour_early)
{
    const int64_t sunday = 20156; /* 2025-03-09 */
    struct services home = {0};
    move_to("PST8PDT,M3.2.0,M11.1.0");
    int64_t start = sunday * MS_A_DAY + 8 * (MS_A_DAY / 24);
    ck_assert_int_eq(services_midnight(&home, start) - start, 23 * (MS_A_DAY / 24));
}
END_TEST

/* In UTC nothing is stored about the zone, so these begin as version 1.1 left them. */
START_TEST(a_date_that_is_skipped_by_moving_east_breaks_no_streak)
{
    win_daily_at(SOME_DAY - 1, 20);
    win_daily_at(SOME_DAY, 20);
    move_to("NZDT-13");
    ck_assert_int_eq(streak_at(SOME_DAY + 1, 20), 2);
    win_daily_at(SOME_DAY + 2, 5);
    ck_assert_int_eq(in_play()->game.rules.day, SOME_DAY + 2);
    assert_shows("Daily streak 3");
    ck_assert_int_eq(streak_at(SOME_DAY + 3, 20), 0);
}
END_TEST

START_TEST(nor_does_a_date_that_the_move_cuts_short)
{
    win_daily_at(SOME_DAY, 20);
    move_to("NZDT-13");
    ck_assert_int_eq(streak_at(SOME_DAY + 1, 2), 1);
    win_daily_at(SOME_DAY + 1, 20);
    assert_shows("Daily streak 2");
}
END_TEST

START_TEST(a_move_revives_no_streak_that_had_ended)
{
    win_daily_at(SOME_DAY, 20);
    move_to("NZDT-13");
    ck_assert_int_eq(streak_at(SOME_DAY + 2, 2), 0);
    ck_assert_int_eq(streak_at(SOME_DAY + 2, 20), 0);
}
END_TEST

START_TEST(after_moving_west_a_board_won_ahead_of_its_date_still_counts)
{
    win_daily_at(SOME_DAY, 2);
    win_daily_at(SOME_DAY + 1, 2);
    move_to("PST8");
    ck_assert_int_eq(streak_at(SOME_DAY + 1, 3), 2);
}
END_TEST

Suite *store_progress_suite(void)
{
    Suite *suite = suite_create("store/progress");
    TCase *tests = suite_add_driven_case(suite, "progress");
    tcase_add_loop_test(tests, what_is_ranked_stays_so_after_resuming, 0, COUNT_OF(rankings));
    tcase_add_test(tests, the_win_screen_says_why_a_game_is_not_ranked);
    tcase_add_test(tests, an_average_drops_one_best_and_one_worst);
    tcase_add_test(tests, progress_shows_the_best_and_the_averages_of_the_latest);
    tcase_add_loop_test(tests, each_size_and_shift_has_its_own_best, 0, 2);
    tcase_add_test(tests, an_arcade_run_that_ends_enters_the_high_scores);
    tcase_add_test(tests, the_daily_board_depends_on_the_day_alone);
    tcase_add_test(tests, only_the_first_daily_attempt_is_ranked_and_leaving_does_not_reset_it);
    tcase_add_test(tests, a_daily_aid_needs_a_second_press);
    tcase_add_test(tests, a_streak_counts_days_in_a_row_and_lasts_through_the_next);
    tcase_add_test(tests, a_daily_game_that_is_unranked_asks_no_more);
    tcase_add_test(tests, the_aid_that_unranks_a_game_says_so_beside_its_own_message);
    tcase_add_test(tests, progress_counts_aided_wins_and_games_that_were_given_up);
    tcase_add_test(tests, each_outline_has_its_own_best);
    tcase_add_test(tests, the_calendar_shows_today_and_the_next_board_in_local_time);
    tcase_add_test(tests, a_win_by_auto_solve_does_not_extend_the_streak);
    tcase_add_test(tests, a_stage_that_was_reached_can_be_practised_unranked);
    tcase_add_test(tests, at_home_the_daily_board_follows_the_players_own_date);
    tcase_add_test(tests, a_host_keeps_utc);
    tcase_add_test(tests, a_day_on_which_summer_time_begins_ends_an_hour_early);
    tcase_add_test(tests, a_date_that_is_skipped_by_moving_east_breaks_no_streak);
    tcase_add_test(tests, nor_does_a_date_that_the_move_cuts_short);
    tcase_add_test(tests, a_move_revives_no_streak_that_had_ended);
    tcase_add_test(tests, after_moving_west_a_board_won_ahead_of_its_date_still_counts);
    return suite;
}
