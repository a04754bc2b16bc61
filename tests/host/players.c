/* Names and leaderboards. */
#include "base/array.h"
#include "host/guest.h"
#include "suites.h"

#include <string.h>

#define RUB_OUT_ALL "\177\177\177\177\177\177\177\177\177\177\177\177\177\177\177\177"
#define PASTED(text) "\033[200~" text "\033[201~"

static struct pty *arrive_as(const char *name, const char *command)
{
    struct pty *guest = guest_arrive(name, NULL);
    guest_renames(guest, name);
    if (!command)
        return guest;
    guest_quits(guest);
    return guest_arrive(name, command);
}

START_TEST(a_name_stays_with_its_key)
{
    guest_quits(arrive_as("Ann", NULL));
    struct pty *ann = guest_arrive("Ann", NULL);
    guest_sees(ann, "Playing as Ann");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_assert(bob, pty_shows(bob, "Playing as ") && !pty_shows(bob, "Ann"));
}
END_TEST

START_TEST(a_name_is_unique_whatever_its_case)
{
    arrive_as("Ann", NULL);
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types(bob, "i" RUB_OUT_ALL "aNN\r");
    guest_sees(bob, "Somebody else has that name.");
    guest_types(bob, "e\r");
    guest_sees(bob, "Playing as aNNe");
}
END_TEST

static const struct {
    const char *typed, *name;
} names[] = {
    {"quick q", "quick q"},
    {"abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnop"},
    {"a一二三四五六七八九", "a一二三四五六七"},
    {"  a   b ", "a b"},
    {"\r \rz", "z"},
    {"a\001\a\xc2\x9b\033[31mb", "ab"},
    {"a\xe2\x80\xae\xe2\x80\xac\xe2\x81\xa7\xe2\x81\xa9\xe2\x80\x8f\xd8\x9cz", "az"},
    {"a\u200b\u200d\u0301\ufe0f\u00a0\u3164\u2028z", "az"},
    {"a\xff\xc0\x80z", "az"},
    {PASTED("one\r\n\033[2Jtwo\003"), "onetwo"},
    {"%s%n';--", "%s%n';--"},
};

START_TEST(a_name_is_narrow_and_only_what_shows_as_itself)
{
    char expected[100];
    struct pty *guest = guest_arrive("Ann", NULL);
    guest_types(guest, "i" RUB_OUT_ALL);
    guest_types(guest, names[_i].typed);
    guest_types(guest, "\r");
    guest_sees(guest, text_format(expected, sizeof expected, "Playing as %s", names[_i].name));
    ck_assert_int_eq(database_run("SELECT length(CAST(name AS BLOB)) FROM players"),
                     strlen(names[_i].name));
}
END_TEST

START_TEST(a_bad_name_in_the_database_does_not_reach_a_terminal)
{
    struct pty *ann = arrive_as("Ann", "link --level 1");
    guest_wins(ann, "Ann");
    database_run("UPDATE players SET name = 'A' || char(27) || '[5m' || char(8238) || 'Z'");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types(bob, "z");
    guest_sees(bob, "A?[5m?Z");
}
END_TEST

START_TEST(a_leaderboard_has_ranked_games_only_and_they_can_be_watched)
{
    guest_wins(arrive_as("Ann", "link --level 1"), "Ann");
    guest_wins(arrive_as("Chooser", "link --level 1 --seed 1"), "Chooser");
    struct pty *helped = arrive_as("Helped", "link --level 1 --auto --speed 1000");
    guest_sees(helped, "★ Solved ★");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types(bob, "z");
    guest_sees(bob, "Enter watch");
    guest_assert(bob, pty_shows(bob, "Ann"));
    guest_assert(bob, !pty_shows(bob, "Chooser") && !pty_shows(bob, "Helped"));
    guest_types(bob, "l");
    guest_sees(bob, "No ranked game yet");
    guest_types(bob, "h\r");
    guest_sees(bob, "Replay");

    struct pty *watcher = guest_arrive("Bob", "replay 1");
    guest_sees(watcher, "Replay");
    guest_is_refused(guest_visit((struct visit){.key = "Bob", .command = "replay 2"}),
                     "can be watched");
    watcher = guest_arrive("Chooser", "replay 2");
    guest_sees(watcher, "Replay");
}
END_TEST

START_TEST(a_daily_entry_is_watched_only_after_an_attempt_of_ones_own)
{
    const struct visit to_watch = {.key = "Bob", .command = "replay 1"};
    guest_wins(arrive_as("Ann", "daily link"), "Ann");
    struct pty *bob = arrive_as("Bob", NULL);
    guest_types(bob, "zhhh");
    guest_sees(bob, "Link-Up, today's board");
    guest_sees(bob, "Ann");
    guest_types(bob, "\r");
    guest_sees(bob, "a daily one after you finish it");
    guest_is_refused(guest_visit(to_watch), "after you finish it");
    struct pty *attempt = guest_arrive("Bob", "daily link");
    guest_is_refused(guest_visit(to_watch), "after you finish it");
    guest_wins(attempt, "Bob");
    guest_types(bob, "\r");
    guest_sees(bob, "Replay");
}
END_TEST

START_TEST(settings_are_each_players_own)
{
    struct pty *ann = guest_arrive("Ann", NULL);
    guest_types(ann, "8l");
    guest_quits(ann);
    guest_quits(guest_arrive("Bob", NULL));
    ck_assert_int_eq(database_run("SELECT count(*) FROM settings"), 1);
    ck_assert_int_eq(database_run("SELECT player FROM settings"),
                     database_run("SELECT id FROM players WHERE key LIKE '% Ann'"));
}
END_TEST

Suite *host_players_suite(void)
{
    Suite *suite = suite_create("host/players");
    TCase *tests = suite_add_hosted_case(suite, "players");
    tcase_add_test(tests, a_name_stays_with_its_key);
    tcase_add_test(tests, a_name_is_unique_whatever_its_case);
    tcase_add_loop_test(tests, a_name_is_narrow_and_only_what_shows_as_itself, 0, COUNT_OF(names));
    tcase_add_test(tests, a_bad_name_in_the_database_does_not_reach_a_terminal);
    tcase_add_test(tests, a_leaderboard_has_ranked_games_only_and_they_can_be_watched);
    tcase_add_test(tests, a_daily_entry_is_watched_only_after_an_attempt_of_ones_own);
    tcase_add_test(tests, settings_are_each_players_own);
    return suite;
}
