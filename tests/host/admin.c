/* lianpin admin, while people play. */
#include "base/array.h"
#include "host/guest.h"
#include "suites.h"
#include "support/command.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#define ADMIN "admin " DATA_FOLDER " "

static void assert_lists(const char *command, const char *text)
{
    struct command_result result = run_lianpin(command, "");
    ck_assert_int_eq(result.status, 0);
    ck_assert_msg(strstr(result.out, text), "no \"%s\" in\n%s", text, result.out);
}

static void enrol(const char *name)
{
    guest_quits(guest_arrives_named(name));
}

START_TEST(who_players_and_games_are_tables)
{
    enrol("Ann");
    enrol("Cat");
    guest_arrives_named("Bob");
    guest_arrive("Ann", "slide");
    assert_lists(ADMIN "who", "name\tgame\tidle\nBob\t-\t");
    assert_lists(ADMIN "who", "\nAnn\tslide\t");
    ck_assert_ptr_null(strstr(run_lianpin(ADMIN "who", "").out, "Cat"));
    assert_lists(ADMIN "players", "name\tgames\tlast seen\tbanned\tkeys\nAnn\t1\t2");
    assert_lists(ADMIN "players", "\nBob\t0\t");
    assert_lists(ADMIN "games ann", "date\n1\tslide\t4x4\tplaying\t");
}
END_TEST

START_TEST(a_name_that_is_given_cannot_be_changed)
{
    struct pty *ann = guest_arrives_named("Ann");
    enrol("Bob");
    assert_refused(ADMIN "rename Ann B0b", "", "very like it");
    assert_refused(ADMIN "rename Ann \033[2J", "", "letters, signs");
    assert_prints(ADMIN "rename Ann Polite", "", 0, "");
    guest_types(ann, "54e\r");
    guest_sees(ann, "it cannot be changed");
    assert_lists(ADMIN "players", "Polite");
}
END_TEST

START_TEST(a_banned_player_is_disconnected_refused_and_off_the_leaderboards)
{
    enrol("Ann");
    struct pty *ann = guest_wins_in("Ann", "link --level 1", 30);
    assert_prints(ADMIN "ban Ann", "", 0, "");
    guest_is_refused(ann, "banned");
    ck_assert_ptr_null(pty_left_behind(ann));
    guest_is_refused(guest_visit((struct visit){.key = "Ann"}), "banned");
    assert_lists(ADMIN "players", "\tyes\t");
    struct pty *bob = guest_arrive("Bob", NULL);
    guest_types(bob, "53");
    guest_sees(bob, "No ranked game yet");
    assert_prints(ADMIN "unban Ann", "", 0, "");
    guest_types(bob, "lh");
    guest_sees(bob, "Ann");
    guest_arrive("Ann", NULL);
}
END_TEST

START_TEST(the_next_best_takes_the_place_of_an_unranked_game)
{
    enrol("Ann");
    guest_quits(guest_wins_in("Ann", "link", 90));
    guest_quits(guest_wins_in("Ann", "daily link", 30));
    ck_assert_int_eq(database_run("SELECT count(*) FROM bests WHERE game = 2"), 2);
    assert_prints(ADMIN "unrank 2", "", 0, "");
    ck_assert_int_eq(database_run("SELECT count(*) FROM bests"), 1);
    ck_assert_int_eq(database_run("SELECT game = 1 AND games = 1 AND figure >= 90000 FROM bests"),
                     1);
    assert_prints(ADMIN "unrank 1", "", 0, "");
    ck_assert_int_eq(database_run("SELECT count(*) FROM bests"), 0);
}
END_TEST

START_TEST(a_game_unranked_in_play_stays_so)
{
    enrol("Ann");
    guest_quits(guest_arrive("Ann", "link --level 1"));
    database_run("UPDATE games SET clock = 60000");
    struct pty *ann = guest_arrive("Ann", "resume");
    assert_prints(ADMIN "unrank 1", "", 0, "");
    guest_wins(ann, "Ann");
    ck_assert_int_eq(database_run("SELECT ranked + (SELECT count(*) FROM bests) FROM games"), 0);
}
END_TEST

START_TEST(pruning_keeps_the_ranked_the_recent_and_the_latest)
{
    enrol("Ann");
    guest_quits(guest_wins_in("Ann", "link --level 1", 30));
    for (int i = 0; i < 3; i++)
        guest_quits(guest_wins_in("Ann", "link --level 1 --seed 1", 30));
    database_run("UPDATE games SET touched = touched - 31 * 86400000 WHERE id <> 3;"
                 "UPDATE games SET recency = id");
    assert_prints(ADMIN "prune 30", "", 0, "1 game removed\n");
    ck_assert_int_eq(
        database_run("SELECT group_concat(id, '') FROM (SELECT id FROM games ORDER BY id)"), 134);
    ck_assert_int_eq(database_run("SELECT count(*) FROM events WHERE game = 2"), 0);
    assert_prints(ADMIN "prune 30", "", 0, "0 games removed\n");
}
END_TEST

START_TEST(a_name_that_looks_like_an_option_is_refused_and_an_old_one_can_be_banned)
{
    enrol("Ann");
    assert_refused(ADMIN "rename -- Ann -x", "", "hyphen");
    database_run("UPDATE players SET name = '--help'");
    assert_prints(ADMIN "ban -- --help", "", 0, "");
    guest_is_refused(guest_visit((struct visit){.key = "Ann"}), "banned");
}
END_TEST

/* The digests are those that FIPS 180 gives for "abc", and for its message of two blocks. */
START_TEST(players_lists_the_fingerprint_of_each_key)
{
    guest_quits(guest_arrive("YWJj", NULL));
    database_run("INSERT INTO more_keys VALUES ('ssh-rsa YWJjZGJjZGVjZGVmZGVmZ2VmZ2hmZ2hpZ2hpamhp"
                 "amtpamtsamtsbWtsbW5sbW5vbW5vcG5vcHE=', 1)");
    assert_lists(ADMIN "players", "\tno\tSHA256:ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0,"
                                  "SHA256:JI1qYdIGOLjlwCaTDD5gOaM85Flk/yFn9uzt1BnbBsE\n");
}
END_TEST

static const struct {
    const char *command, *cause;
} refusals[] = {
    {"admin", "needs the directory"},
    {"admin nowhere who", "No such file"},
    {"admin nowhere check", "No such file"},
    {"admin nowhere close", "No such file"},
    {ADMIN "close Back soon", "close [MESSAGE]"},
    {ADMIN "remove Zed", "nobody is called"},
    {ADMIN, "takes one of: who, players"},
    {ADMIN "drop", "takes one of"},
    {ADMIN "ban", "ban NAME"},
    {ADMIN "who Ann", "usage"},
    {ADMIN "ban Zed", "nobody is called"},
    {ADMIN "unrank 7", "no game '7'"},
    {ADMIN "prune soon", "a number of days"},
    {ADMIN "backup no/such/folder", "no/such/folder"},
};

START_TEST(a_mistake_is_named)
{
    enrol("Ann");
    assert_refused(refusals[_i].command, "", refusals[_i].cause);
    ck_assert_int_ne(access("nowhere", F_OK), 0);
}
END_TEST

START_TEST(pruning_spares_a_game_for_as_long_as_its_process_lives)
{
    struct pty *ann = guest_arrive("Ann", "slide --size 5x5 --seed 1");
    guest_awaits_store(ann, "SELECT count(*) FROM games");
    guest_quits(guest_arrive("Ann", "slide --size 5x5 --seed 2"));
    database_run("UPDATE games SET touched = 0; UPDATE games SET recency = id");
    assert_prints(ADMIN "prune 30", "", 0, "0 games removed\n");
    ck_assert_int_eq(kill(ann->child, SIGKILL), 0);
    guest_exits(ann, 128 + SIGKILL);
    assert_prints(ADMIN "prune 30", "", 0, "1 game removed\n");
}
END_TEST

Suite *host_admin_suite(void)
{
    Suite *suite = suite_create("host/admin");
    TCase *tests = suite_add_hosted_case(suite, "admin");
    tcase_add_test(tests, who_players_and_games_are_tables);
    tcase_add_test(tests, a_name_that_is_given_cannot_be_changed);
    tcase_add_test(tests, a_banned_player_is_disconnected_refused_and_off_the_leaderboards);
    tcase_add_test(tests, the_next_best_takes_the_place_of_an_unranked_game);
    tcase_add_test(tests, a_game_unranked_in_play_stays_so);
    tcase_add_test(tests, pruning_keeps_the_ranked_the_recent_and_the_latest);
    tcase_add_test(tests, a_name_that_looks_like_an_option_is_refused_and_an_old_one_can_be_banned);
    tcase_add_test(tests, players_lists_the_fingerprint_of_each_key);
    tcase_add_loop_test(tests, a_mistake_is_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, pruning_spares_a_game_for_as_long_as_its_process_lives);
    return suite;
}
