/* What a host lets in, and the limits that it sets. */
#include "base/array.h"
#include "host/guest.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "system/allowance.h"
#include "ui/driver.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TABLES DATA_FOLDER "/patterns-3x4"

struct request {
    const char *command, *text;
};

static const struct request admitted[] = {
    {NULL, "Other players"},
    {"", "Playing as"},
    {"--ascii", "Playing as"},
    {"link --size 4x4 --tiles letters", "Link-Up 4x4"},
    {" slide\t--level  3 ", "Sliding puzzle 5x5"},
    {"slide --level=1 --picture numbers", "Sliding puzzle 3x3"},
    {"link --board ABC/CBA", "Link-Up 3x2"},
    {"slide --board=1,2,3/4,0,5 --picture numbers", "Sliding puzzle 3x2"},
    {"arcade", "Stage 1/"},
    {"daily link", "Moves 0"},
};

static const struct request refused[] = {
    {"echo hello", "only plays"},
    {"link; echo hello", "only plays"},
    {"link $(true)", "unexpected argument"},
    {"deal link", "only plays"},
    {"solve link board", "only plays"},
    {"moves link board", "only plays"},
    {"verify board", "only plays"},
    {"history", "only plays"},
    {"slide --level 9", "--level takes"},
    {"export", "only plays"},
    {"host elsewhere", "only plays"},
    {"link --help", "only plays"},
    {"link --max-players 9", "does not go with"},
    {"link --board board", "a file cannot be named"},
    {"link --board=-", "a file cannot be named"},
    {"link --board ./board", "ragged rows"},
    {"replay board", "a file cannot be named"},
    {"slide --picture board", "a file cannot be named"},
    {"replay 1", "can be watched"},
    {"resume", "no unfinished game"},
};

START_TEST(a_listed_command_is_played)
{
    struct pty *guest = guest_arrive("ann", admitted[_i].command);
    guest_sees(guest, admitted[_i].text);
    guest_quits(guest);
}
END_TEST

START_TEST(any_other_command_is_refused)
{
    sandbox_write("board", "AA/\n", 4);
    guest_is_refused(guest_visit((struct visit){.key = "ann", .command = refused[_i].command}),
                     refused[_i].text);
}
END_TEST

START_TEST(a_command_has_a_limit_to_its_length)
{
    char words[600] = {0};
    for (size_t i = 0; i < sizeof words - 1; i++)
        words[i] = i % 2 ? ' ' : 'a';
    guest_is_refused(guest_visit((struct visit){.key = "ann", .command = words}), "too long");
    words[511] = '\0';
    guest_is_refused(guest_visit((struct visit){.key = "ann", .command = words}), "only plays");
}
END_TEST

START_TEST(a_terminal_and_a_key_are_required)
{
    unsetenv("SSH_ORIGINAL_COMMAND");
    assert_refused("host " DATA_FOLDER, "", "ssh -t");
    guest_is_refused(guest_visit((struct visit){0}), "ssh-keygen");
    guest_is_refused(guest_visit((struct visit){.key = "ann", .variable = "SSH_USER_AUTH"}),
                     "ssh-keygen");
    ck_assert_int_ne(access(DATABASE, F_OK), 0);
}
END_TEST

static const struct {
    const char *variable, *output;
    bool is_sent;
} environments[] = {
    {"COLORTERM=truecolor", "38;2;", true},
    {"NO_COLOR=1", "38;5;", false},
    {"TERM=vt100", "38;5;", false},
    {"LC_ALL=C", "▀", false},
    /* PAM gives every player the server's. */
    {"LANG=C", "▀", true},
    {"LANG", "▀", true},
    /* What is no plain name is as good as absent. */
    {"NO_COLOR=./1", "38;5;", true},
    {"LANG=../C", "▀", true},
    {"LC_ALL=/C", "▀", true},
    {"TERM=../v/vt100", "38;5;", true},
};

START_TEST(only_plain_names_are_taken_from_the_environment)
{
    struct pty *guest =
        guest_visit((struct visit){.key = "ann", .variable = environments[_i].variable});
    guest_sees(guest, "q quit");
    ck_assert_int_eq(strstr(guest->received.data, environments[_i].output) != NULL,
                     environments[_i].is_sent);
}
END_TEST

START_TEST(the_environment_cannot_name_a_terminal_description)
{
    /* In the format of term(5), under xterm's name: a terminal that can do nothing. */
    static const char useless[] = "\x1a\x01\x02\0\0\0\0\0\0\0\0\0x";
    ck_assert(mkdir("terminals", 0700) == 0 && mkdir("terminals/x", 0700) == 0);
    sandbox_write("terminals/x/xterm-256color", useless, sizeof useless);
    const char *const variables[] = {"TERMINFO=terminals", NULL};
    guest_is_refused(guest_run(0, 0, (const char *[]){lianpin_binary(), NULL}, variables),
                     "can move its cursor");
    struct pty *guest = guest_visit((struct visit){.key = "ann", .variable = variables[0]});
    guest_sees(guest, "q quit");
}
END_TEST

static bool ends_at(struct pty *guest, const void *corner)
{
    const VTermPos *place = corner;
    return pty_cell(guest, place->col - 2, place->row - 1).character == 't';
}

START_TEST(the_screen_is_clamped_at_the_start_and_on_a_resize)
{
    const VTermPos clamped = {.row = 120, .col = 400};
    const VTermPos small = {.row = 30, .col = 90};
    struct pty *guest = guest_visit((struct visit){.key = "ann", .width = 420, .height = 130});
    guest_assert(guest, pty_wait_until(guest, ends_at, &clamped));
    ck_assert(pty_resize(guest, small.col, small.row));
    guest_assert(guest, pty_wait_until(guest, ends_at, &small));
    ck_assert(pty_resize(guest, 450, 125));
    guest_assert(guest, pty_wait_until(guest, ends_at, &clamped));
}
END_TEST

START_TEST(ctrl_z_does_nothing)
{
    struct pty *guest = guest_arrive("ann", NULL);
    int before = guest->received.length;
    guest_types(guest, "\032");
    pty_wait_for_silence(guest, 50);
    guest_types(guest, "53");
    guest_sees(guest, "No ranked game yet");
    ck_assert_ptr_null(strstr(guest->received.data + before, "\033[?1049l"));
}
END_TEST

START_TEST(an_idle_player_is_saved_and_sent_away)
{
    struct pty *guest =
        guest_visit((struct visit){.key = "ann", .command = "link", .option = "--idle=1"});
    guest_exits(guest, 0);
    guest_sees(guest, "You were idle");
    ck_assert_ptr_null(pty_left_behind(guest));
    guest = guest_arrive("ann", "resume");
    guest_sees(guest, "Link-Up 14x6");
}
END_TEST

START_TEST(one_past_the_cap_is_told_and_gets_in_once_a_seat_is_free)
{
    struct visit visit = {.key = "ann", .option = "--max-players=2"};
    struct pty *ann = guest_visit(visit);
    guest_sees(ann, "q quit");
    visit.key = "bob";
    struct pty *bob = guest_visit(visit);
    guest_sees(bob, "q quit");
    visit.key = "cat";
    guest_is_refused(guest_visit(visit), "The host is full");
    ck_assert_int_eq(database_run("SELECT count(*) FROM players"), 2);
    pty_close(ann);
    struct pty *cat = guest_visit(visit);
    guest_sees(cat, "q quit");
}
END_TEST

START_TEST(a_damaged_database_is_left_to_the_administrator)
{
    static const char rubbish[] = "This is no database, and is long enough to be seen as none.";
    guest_quits(guest_arrive("ann", NULL));
    sandbox_write(DATABASE, rubbish, sizeof rubbish);
    guest_is_refused(guest_visit((struct visit){.key = "ann"}), "cannot be used");
    char *left = sandbox_read(DATABASE);
    ck_assert_str_eq(left, rubbish);
    free(left);
}
END_TEST

START_TEST(the_newest_window_takes_a_daily_attempt_over)
{
    struct pty *older = guest_arrive("ann", "daily slide");
    guest_types(older, "j");
    guest_sees(older, "Moves 1 ");
    struct pty *newer = guest_arrive("ann", "daily slide");
    guest_sees(older, "This game has moved to another window.");
    guest_types(newer, "j");
    guest_sees(newer, "Moves 2 ");
    ck_assert_int_eq(database_run("SELECT sum(ranked AND moves = 2) = count(*) FROM games"), 1);
}
END_TEST

START_TEST(there_is_no_file_chooser)
{
    struct pty *at_home = guest_run(0, 0, (const char *[]){lianpin_binary(), NULL}, NULL);
    guest_sees(at_home, "q quit");
    guest_types(at_home, "25");
    guest_sees(at_home, "of your own");
    struct pty *guest = guest_arrive("ann", NULL);
    guest_types(guest, "25");
    guest_sees(guest, "Enter start");
    guest_assert(guest, !pty_shows(guest, "of your own"));
}
END_TEST

/* Par is only shown when it is proven, which takes the tables. */
static ino_t find_par(const char *key)
{
    struct stat status;
    struct pty *guest = guest_arrive(key, "slide --size 3x4 --seed 1 --walk 12");
    guest_sees(guest, "Par ");
    guest_types(guest, "o++++++++");
    guest_sees(guest, "exactly par");
    guest_quits(guest);
    ck_assert_int_eq(stat(TABLES, &status), 0);
    return status.st_ino;
}

START_TEST(the_tables_are_built_once_for_everyone)
{
    ino_t first = find_par("ann");
    /* A second name keeps the number from being used again. */
    ck_assert_int_eq(link(TABLES, "kept"), 0);
    ck_assert(find_par("bob") == first);
}
END_TEST

START_TEST(damaged_tables_are_built_again)
{
    find_par("ann");
    size_t size = file_size(TABLES);
    char *sound = sandbox_read(TABLES);
    sound[size / 2] ^= 1;
    sandbox_write(TABLES, sound, _i ? size : size / 3);
    sound[size / 2] ^= 1;
    find_par("bob");
    assert_file_holds(TABLES, sound, size);
    free(sound);
}
END_TEST

START_TEST(one_seat_too_many_replaces_the_oldest)
{
    struct visit visit = {.key = "ann", .option = _i ? "--max-players=3" : NULL};
    struct pty *seats[4];
    for (int i = 0; i < COUNT_OF(seats); i++) {
        seats[i] = guest_visit(visit);
        guest_sees(seats[i], "q quit");
    }
    guest_exits(seats[0], 0);
    guest_sees(seats[0], "this oldest connection ends");
    ck_assert_ptr_null(pty_left_behind(seats[0]));
    guest_types(seats[1], "4");
    guest_sees(seats[1], "Coach");
}
END_TEST

/* For the first player, and each as if it had `length` events. */
static void add_games(int count, int length)
{
    char sql[400];
    database_run(text_format(
        sql, sizeof sql,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
        " INSERT INTO games (player, head, picture, game, width, height, shift, category,"
        " day, length) SELECT 1, '', '', 'link', 8, 6, 'none', '', 0, %d FROM n",
        count, length));
}

/* Without it, the player could make another attempt that is ranked, on a board that they know. */
START_TEST(a_first_daily_attempt_survives_the_limit)
{
    drive_as("Ann", "daily link");
    drive_stop();
    add_games(9999, 0);
    drive_as("Ann", "slide");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE id = 2"), 0);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE id = 1 AND day > 0"), 1);
}
END_TEST

START_TEST(a_player_at_the_limit_loses_old_games_but_no_best)
{
    guest_quits(guest_arrives_named("Ann"));
    guest_quits(guest_wins_in("Ann", "link --level 1", 30));
    database_run(_i ? "UPDATE games SET length = 1500000" : "UPDATE games SET length = 24");
    if (_i)
        add_games(1, 600000);
    else
        add_games(9999, 0);
    /* The game that was played last stays too, so the best must not be that one. */
    add_games(1, 0);
    guest_quits(guest_arrive("Ann", "slide"));
    ck_assert_int_le(database_run("SELECT count(*) FROM games"), _i ? 3 : 10000);
    ck_assert_int_eq(database_run("SELECT games.id FROM bests JOIN games ON games.id = bests.game"),
                     1);
}
END_TEST

START_TEST(work_past_its_burst_has_to_rest)
{
    struct allowance allowance = {.share = 0.2, .burst_seconds = 2};
    double now = 1000;
    ck_assert_double_eq(allowance_spend(&allowance, 1, now), now);
    for (int i = 0; i < 100; i++)
        now = allowance_spend(&allowance, 1, now + 1);
    ck_assert_double_eq_tol(now, 1000 + 100 / 0.2, 10);
}
END_TEST

Suite *host_entry_suite(void)
{
    Suite *suite = suite_create("host/entry");
    TCase *tests = suite_add_hosted_case(suite, "entry");
    tcase_add_loop_test(tests, a_listed_command_is_played, 0, COUNT_OF(admitted));
    tcase_add_loop_test(tests, any_other_command_is_refused, 0, COUNT_OF(refused));
    tcase_add_test(tests, a_command_has_a_limit_to_its_length);
    tcase_add_test(tests, a_terminal_and_a_key_are_required);
    tcase_add_loop_test(tests, only_plain_names_are_taken_from_the_environment, 0,
                        COUNT_OF(environments));
    tcase_add_test(tests, the_environment_cannot_name_a_terminal_description);
    tcase_add_test(tests, the_screen_is_clamped_at_the_start_and_on_a_resize);
    tcase_add_test(tests, ctrl_z_does_nothing);
    tcase_add_test(tests, an_idle_player_is_saved_and_sent_away);
    tcase_add_test(tests, one_past_the_cap_is_told_and_gets_in_once_a_seat_is_free);
    tcase_add_test(tests, a_damaged_database_is_left_to_the_administrator);
    tcase_add_test(tests, the_newest_window_takes_a_daily_attempt_over);
    tcase_add_test(tests, there_is_no_file_chooser);
    tcase_add_test(tests, the_tables_are_built_once_for_everyone);
    tcase_add_loop_test(tests, damaged_tables_are_built_again, 0, 2);
    tcase_add_loop_test(tests, one_seat_too_many_replaces_the_oldest, 0, 2);
    tcase_add_loop_test(tests, a_player_at_the_limit_loses_old_games_but_no_best, 0, 2);
    tcase_add_test(tests, a_first_daily_attempt_survives_the_limit);
    tcase_add_test(tests, work_past_its_burst_has_to_rest);
    return suite;
}
