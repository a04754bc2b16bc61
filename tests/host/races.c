/* Rooms, and the races in them. */
#include "host/guest.h"
#include "store/host/rooms.h"
#include "suites.h"
#include "ui/driver.h"

#include <ctype.h>

static const char *const names[] = {"Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus"};
static struct pty *guests[ROOM_MOST_RACERS + 1];
static char code[ROOM_CODE_LENGTH + 1];

static struct pty *arrive(int index)
{
    guests[index] = guest_arrive(names[index], NULL);
    guest_renames(guests[index], names[index]);
    return guests[index];
}

static void gather(int count, bool sliding)
{
    guest_opens_room(arrive(0), sliding);
    text_format(code, sizeof code, "%s", guest_room_code(guests[0]));
    for (int i = 1; i < count; i++) {
        guest_types_room_code(arrive(i), code);
        guest_sees(guests[i], "I am ready");
    }
}

static void race(int count, bool sliding)
{
    gather(count, sliding);
    guests_start_race(guests, count);
}

static void leave_race_and_room(struct pty *guest)
{
    guest_types(guest, "\033");
    guest_sees(guest, "Back to the race");
    guest_types(guest, "\033");
    guest_sees(guest, "Open a room");
}

START_TEST(a_room_is_found_in_the_list_or_by_its_code_in_either_case)
{
    gather(1, true);
    guest_sees(guests[0], "Waiting for a second player.");
    struct pty *bob = arrive(1);
    guest_types(bob, "51");
    guest_sees(bob, "Sliding puzzle 3x3 · 1/6 · Ann");
    guest_types(bob, "jj\r");
    guest_sees(guests[0], "Bob");

    struct pty *cat = arrive(2);
    guest_types_room_code(cat, "AAAA");
    guest_sees(cat, "No room has that code.");
    for (char *letter = code; *letter; letter++)
        *letter = (char)tolower(*letter);
    guest_types(cat, "\177\177\177\177");
    guest_types(cat, code);
    guest_types(cat, "\r");
    guest_sees(cat, "Cat (you)");
    guest_sees(guests[0], "Cat");
}
END_TEST

START_TEST(six_race_on_one_board_and_a_seventh_waits_for_a_place)
{
    race(ROOM_MOST_RACERS, _i);
    ck_assert_int_eq(database_run("SELECT count(DISTINCT head) FROM games"), 1);
    for (int i = 0; i < ROOM_MOST_RACERS; i++)
        guest_sees(guests[0], names[i]);
    struct pty *seventh = arrive(ROOM_MOST_RACERS);
    guest_types_room_code(seventh, code);
    guest_sees(seventh, "That room is full");
    leave_race_and_room(guests[1]);
    guest_types(seventh, "\r");
    guest_sees(seventh, "Gus (you)");
    guest_assert(seventh, !pty_shows(seventh, "Back to the race"));
}
END_TEST

START_TEST(whoever_leaves_or_drops_out_does_not_block_the_start)
{
    gather(4, false);
    guest_types(guests[2], "\033");
    guest_loses_the_line(guests[3]);
    guests_start_race(guests, 2);
    ck_assert_int_eq(database_run("SELECT count(*) FROM racers"), 2);
}
END_TEST

START_TEST(whoever_leaves_a_race_does_not_block_the_rematch)
{
    race(3, true);
    leave_race_and_room(guests[2]);
    guest_sees(guests[0], "gone");
    guest_wins(guests[1], "Bob");
    guest_sees(guests[1], "Place 1");
    guest_wins(guests[0], "Ann");
    guest_sees(guests[0], "Place 2");
    guests_start_race(guests, 2);
    guest_assert(guests[0], guest_waits_until_gone(guests[0], "Cat"));
}
END_TEST

START_TEST(the_solver_gives_no_help_in_a_race)
{
    race(2, _i);
    struct pty *ann = guests[0];
    for (const char *key = "to.bmpnre"; *key; key++) {
        guest_types(ann, ((char[]){*key, '\0'}));
        guest_sees(ann, "That key does not work in a race.");
        guest_types(ann, "\t");
        guest_sees_no_more(ann, "That key does not work in a race.");
    }
    guest_assert(ann, !pty_shows(ann, "winnable"));
    guest_quits(ann);
    ann = guest_arrive("Ann", "resume --auto");
    guest_sees(ann, "Bob");
    guest_quits(ann);
    ck_assert_int_eq(database_run("SELECT count(*) FROM events"), 0);
}
END_TEST

START_TEST(a_game_taken_out_of_its_race_cannot_win_it)
{
    race(2, false);
    leave_race_and_room(guests[0]);
    struct pty *ann = guest_arrive("Ann", "resume --auto --speed 1000");
    guest_sees(ann, "★ Solved ★");
    guest_wins(guests[1], "Bob");
    guest_sees(guests[1], "Place 1");
}
END_TEST

/* As when a line has dropped, and sshd has not yet noticed. */
START_TEST(a_second_window_takes_the_race_over_at_once)
{
    race(2, false);
    guest_plays(guests[0], "Ann", 3);
    struct pty *ann = guest_arrive("Ann", "resume");
    guest_sees(guests[0], "has moved to another window");
    guest_sees(guests[0], "Open a room");
    guest_sees(ann, "Moves 3 ");
    guest_wins(ann, "Ann");
    guest_sees(ann, "Place 1");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 2);
}
END_TEST

START_TEST(resume_leads_back_to_a_room_before_there_is_a_game)
{
    gather(2, false);
    guest_loses_the_line(guests[1]);
    guest_sees(guests[0], "away");
    guests[1] = guest_arrive("Bob", "resume");
    guest_sees(guests[1], "Bob (you)");
    guests_start_race(guests, 2);
}
END_TEST

START_TEST(a_racer_who_drops_out_in_the_countdown_can_still_win)
{
    gather(2, false);
    guests_start_countdown(guests, 2);
    guest_loses_the_line(guests[1]);
    database_run("UPDATE rooms SET starts = starts - 3000");
    struct pty *bob = guest_arrive("Bob", "resume");
    guest_sees(bob, "Moves 0 ");
    guest_wins(bob, "Bob");
    guest_sees(bob, "Place 1");
}
END_TEST

START_TEST(two_who_are_ready_start_without_an_idle_third)
{
    gather(3, false);
    guest_types(guests[0], "\r");
    guest_types(guests[1], "\r");
    guest_sees(guests[2], "Those who are ready start in");
    database_run("UPDATE racers SET ready = ready - 15000 WHERE ready");
    guest_awaits_store(guests[0], "SELECT round FROM rooms");
    database_run("UPDATE rooms SET starts = starts - 3000");
    guest_sees(guests[0], "Moves 0 ");
    guest_sees(guests[1], "Moves 0 ");
    guest_wins(guests[1], "Bob");
    guest_sees(guests[2], "1.  Bob");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 2);
}
END_TEST

START_TEST(waiting_for_a_race_is_not_idling_unless_one_is_alone)
{
    drive_as("Ann", "");
    press("51\r\r");
    assert_shows("Not ready after all");
    database_run("UPDATE rooms SET code = 'BCDF'");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types_room_code(bob, "BCDF");
    guest_sees(bob, "I am ready");
    pass_time(1000 * (HOSTED_IDLE_SECONDS + 1));
    ck_assert(!driven.quitting);
    guest_quits(bob);
    pass_time(1000 * (HOSTED_IDLE_SECONDS + 2));
    ck_assert(driven.quitting);
}
END_TEST

START_TEST(a_countdown_comes_before_the_board)
{
    drive_as("Ann", "");
    press("51\rj\rk\r");
    pass_time(1000);
    assert_shows("Get ready");
    pass_time(3000);
    assert_shows("Moves 0");
}
END_TEST

START_TEST(a_private_room_is_found_only_by_its_code)
{
    guest_types(arrive(0), "51kkkljjj\r");
    guest_sees(guests[0], "A private room");
    guest_types(arrive(1), "51");
    guest_sees(guests[1], "No room is open");
    guest_types_room_code(arrive(2), guest_room_code(guests[0]));
    guest_sees(guests[0], "Cat");
}
END_TEST

START_TEST(the_computer_fills_a_room_and_everyone_sees_the_same_finish)
{
    gather(2, true);
    guest_types(guests[0], "j\r\r\r\r\rk");
    guest_sees(guests[1], "free places: Expert");
    guests_start_race(guests, 2);
    database_run("UPDATE rooms SET starts = starts - 600000");
    struct text winner = {0};
    for (int i = 0; i < 2; i++) {
        guest_sees(guests[i], "4 Computer");
        guest_types(guests[i], "\033");
        guest_sees(guests[i], "4.  Computer");
        int y;
        guest_assert(guests[i], pty_find(guests[i], "1.  Computer", NULL, &y));
        if (i == 0)
            text_addf(&winner, "%s", pty_row(guests[i], y));
        ck_assert_str_eq(pty_row(guests[i], y), text_string(&winner));
    }
    text_free(&winner);
}
END_TEST

START_TEST(one_player_and_the_computer_make_a_race)
{
    gather(1, false);
    guest_types(guests[0], "j\rk");
    guest_sees(guests[0], "The race starts when you are ready.");
    guests_start_race(guests, 1);
    guest_sees(guests[0], "Computer E");
    guest_wins(guests[0], "Ann");
    guest_sees(guests[0], "Place 1");
}
END_TEST

START_TEST(a_leaders_game_can_be_raced_as_a_ghost)
{
    guest_quits(guest_arrives_named("Ann"));
    guest_quits(guest_wins_in("Ann", "link --level 1", 100));
    struct pty *bob = guest_arrives_named("Bob");
    guest_types(bob, "53r");
    guest_sees(bob, "Ghost: Ann");
    guest_sees(bob, "%");
    guest_wins(bob, "Bob");
    guest_sees(bob, "You won by");
    guest_sees(bob, "Not ranked");
}
END_TEST

START_TEST(a_dropped_player_keeps_their_place_in_a_full_room_only_during_a_race)
{
    bool is_racing = _i;
    gather(ROOM_MOST_RACERS, false);
    if (is_racing)
        guests_start_race(guests, ROOM_MOST_RACERS);
    guest_loses_the_line(guests[1]);
    struct pty *seventh = arrive(ROOM_MOST_RACERS);
    guest_types_room_code(seventh, code);
    guest_sees(seventh, is_racing ? "That room is full" : "Gus (you)");
    if (is_racing) {
        struct pty *bob = guest_arrive("Bob", "resume");
        guest_wins(bob, "Bob");
        guest_sees(bob, "Place 1");
    }
}
END_TEST

Suite *host_races_suite(void)
{
    Suite *suite = suite_create("host/races");
    TCase *tests = suite_add_hosted_case(suite, "races");
    tcase_add_test(tests, a_room_is_found_in_the_list_or_by_its_code_in_either_case);
    tcase_add_loop_test(tests, six_race_on_one_board_and_a_seventh_waits_for_a_place, 0, 2);
    tcase_add_test(tests, whoever_leaves_or_drops_out_does_not_block_the_start);
    tcase_add_test(tests, whoever_leaves_a_race_does_not_block_the_rematch);
    tcase_add_loop_test(tests, the_solver_gives_no_help_in_a_race, 0, 2);
    tcase_add_test(tests, a_game_taken_out_of_its_race_cannot_win_it);
    tcase_add_test(tests, a_second_window_takes_the_race_over_at_once);
    tcase_add_test(tests, resume_leads_back_to_a_room_before_there_is_a_game);
    tcase_add_test(tests, a_racer_who_drops_out_in_the_countdown_can_still_win);
    tcase_add_test(tests, two_who_are_ready_start_without_an_idle_third);
    tcase_add_test(tests, waiting_for_a_race_is_not_idling_unless_one_is_alone);
    tcase_add_test(tests, a_countdown_comes_before_the_board);
    tcase_add_test(tests, a_private_room_is_found_only_by_its_code);
    tcase_add_test(tests, the_computer_fills_a_room_and_everyone_sees_the_same_finish);
    tcase_add_test(tests, one_player_and_the_computer_make_a_race);
    tcase_add_test(tests, a_leaders_game_can_be_raced_as_a_ghost);
    tcase_add_loop_test(tests, a_dropped_player_keeps_their_place_in_a_full_room_only_during_a_race,
                        0, 2);
    return suite;
}
