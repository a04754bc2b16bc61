/* A game keeps its mode, whichever way it is reached. */
#include "core/modes/modes.h"
#include "host/guest.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

enum {
    SOME_DAY = 20000,
    MINUTE_MS = 60000
};

static void open_daily(enum puzzle puzzle, int day)
{
    set_calendar(day, 12);
    ck_assert(show_game(&driven, (struct game_request){FROM_DAILY, .rules.puzzle = puzzle}));
    pass_time(0);
    press("");
}

static void arrive(const char *key, int day)
{
    drive_hosted((struct host){DATA_FOLDER, key, 10, 3600, 3}, "");
    set_calendar(day, 12);
}

static void assert_is_no_daily(void)
{
    assert_hides("Daily");
    win_in(MINUTE_MS);
    assert_hides("Next board at");
    assert_hides("streak");
    ck_assert_int_eq(driven.services.daily_wins[in_play()->game.rules.puzzle].day, 0);
    press(ESCAPE "3\t");
    ck_assert(place_shows(place_of(0), "4x4") || place_shows(place_of(0), "14x6"));
    ck_assert(!place_shows(place_of(0), "Daily"));
    ck_assert(place_shows(place_of(1), "Daily"));
}

START_TEST(a_race_against_the_ghost_of_a_daily_game_is_no_daily)
{
    drive("", NULL);
    open_daily(_i, SOME_DAY);
    win_in(MINUTE_MS);
    drive(_i == PUZZLE_LINK ? "link --rival best" : "slide --rival best", NULL);
    assert_is_no_daily();
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE day > 0"), 1);
}
END_TEST

START_TEST(such_a_race_that_was_stored_with_its_day_is_no_daily_either)
{
    drive("", NULL);
    open_daily(PUZZLE_LINK, SOME_DAY);
    win_in(MINUTE_MS);
    drive("link --rival best", NULL);
    drive_stop();
    database_run("UPDATE games SET day = 20000, head = replace(head, 'board ', 'day 2024-10-04' || "
                 "char(10) || 'board ') WHERE ghost");
    drive("resume", NULL);
    ck_assert_int_eq(in_play()->game.rules.day, SOME_DAY);
    assert_is_no_daily();
}
END_TEST

START_TEST(a_daily_win_on_a_leaderboard_is_open_to_all_once_its_day_is_over)
{
    bool is_later = _i;
    arrive("ann", SOME_DAY);
    open_daily(PUZZLE_LINK, SOME_DAY);
    win_in(MINUTE_MS);
    arrive("bob", SOME_DAY + is_later);
    press("53" RIGHT "\r");
    assert_shows(is_later ? "Replay" : "a daily one after you finish it");
    press(is_later ? ESCAPE "r" : "r");
    assert_shows(is_later ? "Ghost: " : "a daily one after you finish it");
}
END_TEST

START_TEST(it_stays_closed_to_somebody_who_can_still_finish_that_board_ranked)
{
    arrive("ann", SOME_DAY);
    open_daily(PUZZLE_LINK, SOME_DAY);
    win_in(MINUTE_MS);
    arrive("bob", SOME_DAY);
    open_daily(PUZZLE_LINK, SOME_DAY);
    arrive("bob", SOME_DAY + 1);
    press("53" RIGHT "\r");
    assert_shows("a daily one after you finish it");
}
END_TEST

START_TEST(a_race_is_reviewed_once_it_is_over)
{
    drive(_i == PUZZLE_LINK ? "link --level 1 --rival 1" : "slide --level 1 --rival 1", NULL);
    press("e");
    assert_shows("That key does not work in a race.");
    win_in(5000);
    assert_shows("e review");
    press("e");
    assert_shows("Review");
    press(ESCAPE);
    assert_shows("rematch");
}
END_TEST

START_TEST(a_race_at_a_dead_end_is_not_reviewed_from_your_games_either)
{
    drive("link --rival 1", "CC../..AB/..BA");
    pass_time(RACE_COUNTDOWN_MS);
    take("1,1-1,2");
    ck_assert_int_eq(in_play()->game.status, GAME_LOST);
    press(ESCAPE "3\te");
    assert_shows("The review comes after the game.");
}
END_TEST

START_TEST(lessons_and_games_do_not_pile_up)
{
    drive(_i == PUZZLE_LINK ? "link" : "slide", NULL);
    for (int round = 0; round < 2 * MAX_SCREENS; round++) {
        press("i");
        while (!game_is_over(&in_play()->game))
            press("]");
        press("\r");
        assert_hides("Out of memory");
        ck_assert_ptr_eq(in_play()->game.rules.mode, &free_play_mode);
    }
    press(ESCAPE);
    assert_shows("Settings");
}
END_TEST

START_TEST(a_game_waits_beneath_a_lesson_that_is_left)
{
    drive("link", "AABB");
    take("1,1-1,2");
    press("i" ESCAPE);
    assert_shows("Moves 1");
}
END_TEST

static bool can_watch_first_game(void)
{
    struct opened_game opened;
    struct problem problem;
    if (!open_to_watch(&driven.services, 1, driven.display.now, &opened, &problem))
        return false;
    game_free(&opened.game);
    return true;
}

START_TEST(ones_own_daily_is_not_replayed_while_it_can_be_won_ranked)
{
    bool is_hosted = _i;
    if (is_hosted)
        arrive("ann", SOME_DAY);
    else
        drive("", NULL);
    open_daily(PUZZLE_LINK, SOME_DAY);
    press("p");
    ck_assert(!can_watch_first_game());
    set_calendar(SOME_DAY + 1, 12);
    ck_assert(!can_watch_first_game());
    press("ptt");
    ck_assert(can_watch_first_game());
}
END_TEST

START_TEST(the_help_says_what_restart_starts_again)
{
    drive("arcade", NULL);
    press("?");
    assert_shows("restart the run");
    assert_hides("board");
    drive("link", NULL);
    press("?");
    assert_shows("restart this board");
}
END_TEST

START_TEST(a_lesson_is_taken_again_above_the_game_that_waits)
{
    drive("link", "AABB");
    take("1,1-1,2");
    press("i");
    while (!game_is_over(&in_play()->game))
        press("]");
    press("r");
    assert_shows("Step 1 of");
    press(ESCAPE);
    assert_shows("Moves 1");
}
END_TEST

START_TEST(labels_last_into_a_new_board_but_not_past_a_lesson)
{
    drive("link", NULL);
    press("f");
    click_text("? help");
    click_text("new board");
    ck_assert(in_view()->link.labelling);
    click_text("? help");
    click_text("a lesson in this game");
    while (!game_is_over(&in_play()->game))
        press("]");
    press("\r");
    assert_shows("Link-Up 8x6");
    ck_assert(!in_view()->link.labelling);
}
END_TEST

START_TEST(a_race_against_a_daily_ghost_shows_the_board_to_nobody_who_can_still_play_it)
{
    guest_quits(guest_arrives_named("Ann"));
    guest_quits(guest_wins_in("Ann", "daily link", 60));
    guest_sees(guest_arrive("Ann", "link --rival best"), "Your ghost");
    struct pty *bob = guest_arrive("Bob", "watch Ann");
    guest_sees(bob, "You can still play this board");
}
END_TEST

Suite *ui_modes_suite(void)
{
    Suite *suite = suite_create("ui/modes");
    TCase *tests = suite_add_driven_case(suite, "modes");
    tcase_add_loop_test(tests, a_race_against_the_ghost_of_a_daily_game_is_no_daily, 0,
                        PUZZLE_COUNT);
    tcase_add_test(tests, such_a_race_that_was_stored_with_its_day_is_no_daily_either);
    tcase_add_loop_test(tests, a_daily_win_on_a_leaderboard_is_open_to_all_once_its_day_is_over, 0,
                        2);
    tcase_add_test(tests, it_stays_closed_to_somebody_who_can_still_finish_that_board_ranked);
    tcase_add_loop_test(tests, a_race_is_reviewed_once_it_is_over, 0, PUZZLE_COUNT);
    tcase_add_test(tests, a_race_at_a_dead_end_is_not_reviewed_from_your_games_either);
    tcase_add_loop_test(tests, lessons_and_games_do_not_pile_up, 0, PUZZLE_COUNT);
    tcase_add_test(tests, a_game_waits_beneath_a_lesson_that_is_left);
    tcase_add_loop_test(tests, ones_own_daily_is_not_replayed_while_it_can_be_won_ranked, 0, 2);
    tcase_add_test(tests, the_help_says_what_restart_starts_again);
    tcase_add_test(tests, a_lesson_is_taken_again_above_the_game_that_waits);
    tcase_add_test(tests, labels_last_into_a_new_board_but_not_past_a_lesson);
    tcase_add_test(suite_add_hosted_case(suite, "host"),
                   a_race_against_a_daily_ghost_shows_the_board_to_nobody_who_can_still_play_it);
    return suite;
}
