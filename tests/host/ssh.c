/* The shipped configuration, in a private sshd, with the real client. */
#include "base/array.h"
#include "host/guest.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "terminal/sshd.h"

#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static struct sshd sshd;

static void replace(struct text *text, const char *old, const char *new)
{
    struct text result = {0};
    const char *whole = text_string(text);
    const char *place = strstr(whole, old);
    ck_assert_msg(place, "the fragment has no \"%s\"", old);
    text_addf(&result, "%.*s%s%s", (int)(place - whole), whole, new, place + strlen(old));
    text_free(text);
    *text = result;
}

/* Only the accounts, the paths and two intervals differ from what an administrator installs. */
static void start_server_with(const char *settings)
{
    char path[PATH_MAX];
    char line[2 * PATH_MAX];
    struct text configuration = {0};
    struct problem problem = {0};
    const struct passwd *account = getpwuid(geteuid());
    ck_assert_ptr_nonnull(account);
    char *fragment = sandbox_read(
        text_format(path, sizeof path, "%s/src/data/sshd.conf.in", source_directory()));
    /* As most systems have it, so that there is an sftp to refuse. */
    text_addf(&configuration, "%sSubsystem sftp internal-sftp\n%s", settings, fragment);
    free(fragment);
    replace(&configuration, "Match User play",
            text_format(line, sizeof line, "Match User %s", account->pw_name));
    replace(&configuration, "CommandUser nobody",
            text_format(line, sizeof line, "CommandUser %s", account->pw_name));
    /* Only to save time: OpenSSH 9.2 takes twice the interval for each check. */
    replace(&configuration, "ClientAliveInterval 5", "ClientAliveInterval 3");
    replace(&configuration, "UnusedConnectionTimeout 20", "UnusedConnectionTimeout 5");
    replace(&configuration, "@bindir@/lianpin", lianpin_binary());
    replace(&configuration, "@pkgdatadir@",
            text_format(line, sizeof line, "%s/src/data", source_directory()));
    ck_assert_ptr_nonnull(getcwd(path, sizeof path));
    replace(&configuration, "/var/lib/lianpin",
            text_format(line, sizeof line, "%s/" DATA_FOLDER, path));
    bool started = sshd_start(&sshd, text_string(&configuration), &problem);
    ck_assert_msg(started, "%s", problem.message);
    text_free(&configuration);
}

static void start_server(void)
{
    start_server_with("");
}

static void stop_server(void)
{
    sshd_stop(&sshd);
}

/* With the named key, which the server has never been told of. `command` may be NULL. */
static struct pty *run_client(const char *program, const char *name, const char *option,
                              const char *command)
{
    char key[PATH_MAX];
    if (access(text_format(key, sizeof key, "%s/%s", sshd.folder, name), F_OK) != 0)
        ck_assert(sshd_make_key(&sshd, name, key));
    return guest_run(0, 0,
                     (const char *[]){program, "-F", sshd.client_configuration, "-i", key,
                                      "-oExitOnForwardFailure=yes", option, SSHD_HOST, command,
                                      NULL},
                     NULL);
}

static struct pty *log_in(const char *name, const char *command)
{
    struct pty *guest = run_client("ssh", name, "-t", command);
    guest_sees(guest, "q quit");
    return guest;
}

static struct pty *log_in_first(const char *name)
{
    struct pty *guest = log_in(name, NULL);
    guest_renames(guest, name);
    return guest;
}

static void start_race(struct pty *guests[2], bool sliding)
{
    guests[0] = log_in_first("Ann");
    guests[1] = log_in_first("Bob");
    guest_opens_room(guests[0], sliding);
    guest_types_room_code(guests[1], guest_room_code(guests[0]));
    guest_sees(guests[1], "I am ready");
    guests_start_race(guests, 2);
}

static void cut_line(struct pty *guest)
{
    ck_assert_int_eq(kill(guest->child, SIGKILL), 0);
    guest_exits(guest, 128 + SIGKILL);
}

START_TEST(two_keys_race_to_the_end_and_again)
{
    struct pty *guests[2];
    start_race(guests, _i);
    struct pty *ann = guests[0];
    struct pty *bob = guests[1];
    guest_wins(bob, "Bob");
    guest_sees(bob, "Place 1");
    guest_sees(ann, "1 Bob");
    guest_wins(ann, "Ann");
    guest_sees(ann, "Place 2");
    guest_types(ann, "\033");
    guest_sees(ann, "Finishing order");
    guest_sees(ann, "1.  Bob");
    guest_sees(ann, "2.  Ann (you)");

    guests_start_race(guests, 2);
    guest_wins(ann, "Ann");
    guest_sees(ann, "Place 1");
    ck_assert_int_eq(database_run("SELECT count(DISTINCT head) FROM games"), 2);
    guest_quits(ann);
    guest_quits(bob);
}
END_TEST

START_TEST(a_dropped_racer_comes_back_to_the_race)
{
    struct pty *guests[2];
    start_race(guests, false);
    guest_plays(guests[0], "Ann", 6);
    guest_sees(guests[1], "25%");
    cut_line(guests[0]);
    guest_sees(guests[1], "away");
    struct pty *ann = log_in("Ann", "resume");
    guest_sees(ann, "Moves 6 ");
    guest_sees(guests[1], "25%");
    guest_wins(ann, "Ann");
    guest_sees(ann, "Place 1");
}
END_TEST

START_TEST(a_dropped_game_resumes_for_its_own_key_and_no_other)
{
    const char *const owners[] = {"Ann", "Bob"};
    for (int i = 0; i < COUNT_OF(owners); i++) {
        guest_quits(log_in_first(owners[i]));
        struct pty *guest = log_in(owners[i], "slide --level 3");
        guest_plays(guest, owners[i], 5 + i);
        cut_line(guest);
    }
    guest_is_refused(run_client("ssh", "Cat", "-t", "resume"), "no unfinished game");
    guest_is_refused(run_client("ssh", "Cat", "-t", "replay"), "no game to replay");
    guest_is_refused(run_client("ssh", "Cat", "-t", "replay 1"), "can be watched");
    struct pty *cat = log_in("Cat", NULL);
    guest_assert(cat, !pty_shows(cat, "Continue"));
    guest_types(cat, "3\t");
    guest_sees(cat, "No games yet");

    struct pty *ann = log_in("Ann", "resume");
    guest_sees(ann, "Moves 5 ");
    struct pty *bob = log_in("Bob", "resume");
    guest_sees(bob, "Moves 6 ");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 2);
}
END_TEST

START_TEST(a_shell_command_a_file_and_sftp_are_refused)
{
    char folder[PATH_MAX];
    char command[2 * PATH_MAX];
    ck_assert_ptr_nonnull(getcwd(folder, sizeof folder));
    text_format(command, sizeof command, "touch %s/touched", folder);
    guest_is_refused(run_client("ssh", "Ann", "-T", command), "only plays");
    text_format(command, sizeof command, "link ; touch %s/touched", folder);
    guest_is_refused(run_client("ssh", "Ann", "-t", command), "unexpected argument");
    ck_assert_int_ne(access("touched", F_OK), 0);

    sandbox_write("board", "AA/\n", 4);
    text_format(command, sizeof command, "link --board %s/board", folder);
    guest_is_refused(run_client("ssh", "Ann", "-t", command), "a file cannot be named");
    guest_is_refused(run_client("ssh", "Ann", "-T", "link"), "ssh -t");

    sandbox_write("batch", "pwd\n", 4);
    struct pty *sftp = run_client("sftp", "Ann", "-bbatch", NULL);
    guest_assert(sftp, pty_wait_for_exit(sftp) > 0);
    guest_sees(sftp, "Connection closed");
    guest_assert(sftp, !pty_shows(sftp, "working directory"));
}
END_TEST

START_TEST(forwarding_is_refused_both_ways)
{
    char option[100];
    int port;
    int listener = loopback_bind(&port);
    ck_assert(listener >= 0 && listen(listener, 1) == 0);
    text_format(option, sizeof option, "-W127.0.0.1:%d", port);
    struct pty *client = run_client("ssh", "Ann", option, NULL);
    guest_exits(client, 255);
    guest_sees(client, "forwarding failed");

    text_format(option, sizeof option, "-R127.0.0.1:0:127.0.0.1:%d", port);
    client = run_client("ssh", "Ann", option, "history");
    guest_exits(client, 255);
    guest_sees(client, "remote port forwarding failed");
    ck_assert_int_eq(poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0), 0);
    close(listener);
}
END_TEST

START_TEST(a_connection_without_a_session_is_closed)
{
    struct pty *player = log_in("Ann", NULL);
    struct pty *client = run_client("ssh", "Bob", "-N", NULL);
    guest_sees(client, "closed by remote host");
    guest_exits(client, 255);
    guest_quits(player);
}
END_TEST

START_TEST(a_listed_fingerprint_is_in_the_log_of_sshd)
{
    char path[PATH_MAX];
    char fingerprint[100];
    guest_quits(log_in("Ann", NULL));
    const char *listed = strstr(run_lianpin("admin " DATA_FOLDER " players", "").out, "SHA256:");
    ck_assert_ptr_nonnull(listed);
    text_format(fingerprint, sizeof fingerprint, "%.*s", (int)strcspn(listed, "\n"), listed);
    char *log = sandbox_read(text_format(path, sizeof path, "%s/log", sshd.folder));
    ck_assert_msg(strstr(log, fingerprint), "no %s in\n%.2000s", fingerprint, log);
    free(log);
}
END_TEST

/* As a line that drops: it goes silent, and does not close. */
static void silence_line(const struct pty *guest)
{
    ck_assert_int_eq(kill(guest->child, SIGSTOP), 0);
}

static bool sshd_has_given_up(struct pty *guest, const void *unused)
{
    (void)guest;
    (void)unused;
    char path[PATH_MAX];
    char *log = sandbox_read(text_format(path, sizeof path, "%s/log", sshd.folder));
    bool has_timed_out = strstr(log, "Timeout, client not responding") != NULL;
    free(log);
    return has_timed_out;
}

/* The game only listens for silence once its terminal has answered, and a key follows any answer
 * that went before it. */
static struct pty *log_in_and_answer(const char *name, const char *command)
{
    struct pty *guest = log_in(name, command);
    guest_types(guest, "p");
    guest_sees(guest, "Paused");
    guest_types(guest, "p");
    guest_sees_no_more(guest, "Paused");
    return guest;
}

/* One test for two lines at once, because each has to be waited for. How many seconds that takes,
 * and how many of them are charged, is tested where time is an argument. */
START_TEST(a_silent_line_costs_no_game)
{
    struct pty *returner = log_in_and_answer("Ann", "link");
    returner->holds_answers = true;
    struct pty *lost = log_in_and_answer("Cat", "daily link");
    silence_line(lost);

    /* Only a line on which nothing is sent gets sshd's own checks. So by now the game has noticed
     * the silence of this line, and that of the other, which began earlier. */
    guest_assert(returner, guest_waits_until(returner, sshd_has_given_up, NULL));
    returner->holds_answers = false;
    guest_assert(returner, pty_send_answers(returner, returner->answers.length));
    guest_sees(returner, "Paused");
    struct pty *cat = log_in("Cat", "daily link");
    guest_sees(cat, "Daily 14x6");
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE ranked AND NOT over"), 2);
}
END_TEST

START_TEST(a_racer_whose_line_is_silent_comes_back_at_once)
{
    struct pty *guests[2];
    start_race(guests, false);
    guest_plays(guests[0], "Ann", 6);
    silence_line(guests[0]);
    struct pty *ann = log_in("Ann", "resume");
    guest_sees(ann, "Moves 6 ");
    guest_wins(ann, "Ann");
    guest_sees(ann, "Place 1");
}
END_TEST

START_TEST(somebody_with_no_key_is_told_how_to_make_one)
{
    struct pty *client = guest_run(0, 0,
                                   (const char *[]){"ssh", "-F", sshd.client_configuration,
                                                    "-oLogLevel=INFO", SSHD_HOST, NULL},
                                   NULL);
    guest_exits(client, 255);
    guest_sees(client, "ssh-keygen -t ed25519");
}
END_TEST

/* Only root's sshd can use PAM. */
START_TEST(with_pam_a_player_gets_utf8_whatever_lang_arrives)
{
    stop_server();
    start_server_with(geteuid() == 0 ? "UsePAM yes\n" : "");
    struct pty *guest = run_client("ssh", "Ann", "-oSetEnv=LANG=C", NULL);
    guest_sees(guest, "连拼");
}
END_TEST

static bool top_line_differs(struct pty *guest, const void *before)
{
    return strcmp(pty_row(guest, 0), before) != 0;
}

START_TEST(a_game_is_watched_live_and_on_into_the_next)
{
    char top[200];
    struct pty *ann = log_in_first("Ann Lee");
    guest_types(ann, "21");
    guest_sees(ann, "Moves 0 ");
    guest_plays(ann, "Ann Lee", 3);
    struct pty *bob = log_in("Bob", "watch");
    guest_sees(bob, "Sliding puzzle 3x3");
    guest_types(bob, "\r");
    struct pty *cat = log_in("Cat", "watch ann lee");
    guest_sees(bob, "Moves 3 ");
    guest_sees(ann, "2 watching");
    guest_assert(bob, guest_waits_until(bob, top_line_differs,
                                        text_format(top, sizeof top, "%s", pty_row(bob, 0))));
    guest_types(bob, "hjklnutx ");
    guest_wins(ann, "Ann Lee");
    guest_sees(bob, "Solved");
    guest_quits(cat);
    guest_sees(ann, "1 watching");

    guest_types(ann, "\033");
    guest_sees(bob, "Waiting for their next game.");
    guest_types(ann, "2");
    guest_sees(bob, "Sliding puzzle 4x4");
    guest_types(ann, "p");
    guest_sees(bob, "The game is paused.");
    guest_types(ann, "p!");
    guest_sees(bob, "switched watching off");
    guest_sees_no_more(ann, "1 watching");
    guest_quits(ann);
    guest_sees(bob, "They are not connected.");
}
END_TEST

START_TEST(a_daily_board_is_not_shown_to_somebody_who_could_still_play_it)
{
    struct pty *ann = log_in_first("Ann");
    struct pty *bob = log_in_first("Bob");
    guest_types(ann, "26\r");
    guest_sees(ann, "Moves 0 ");
    struct pty *watcher = log_in("Bob", "watch Ann");
    guest_sees(watcher, "You can still play this board");
    guest_types(bob, "26\r");
    guest_sees(bob, "Moves 0 ");
    guest_plays(bob, "Bob", 2);
    pty_wait_for_silence(watcher, 400);
    guest_sees(watcher, "You can still play this board");
    guest_wins(bob, "Bob");
    guest_sees(watcher, "Daily 4x4");
}
END_TEST

START_TEST(a_race_is_shown_to_all_but_those_who_are_still_in_it)
{
    struct pty *guests[2];
    start_race(guests, true);
    struct pty *racer = log_in("Bob", "watch Ann");
    struct pty *stranger = log_in("Cat", "watch Ann");
    guest_sees(stranger, "Sliding puzzle 3x3");
    guest_sees(racer, "You can still play this board");
    guest_wins(guests[1], "Bob");
    guest_sees(guests[0], "4 5 6");
    guest_sees(racer, "Sliding puzzle 3x3");
}
END_TEST

Suite *host_ssh_suite(void)
{
    Suite *suite = suite_create("host/ssh");
    TCase *tests = suite_add_hosted_case(suite, "ssh");
    tcase_add_checked_fixture(tests, start_server, stop_server);
    tcase_add_loop_test(tests, two_keys_race_to_the_end_and_again, 0, 2);
    tcase_add_test(tests, a_dropped_racer_comes_back_to_the_race);
    tcase_add_test(tests, a_dropped_game_resumes_for_its_own_key_and_no_other);
    tcase_add_test(tests, a_shell_command_a_file_and_sftp_are_refused);
    tcase_add_test(tests, forwarding_is_refused_both_ways);
    tcase_add_test(tests, a_connection_without_a_session_is_closed);
    tcase_add_test(tests, a_listed_fingerprint_is_in_the_log_of_sshd);
    tcase_add_test(tests, a_silent_line_costs_no_game);
    tcase_add_test(tests, a_racer_whose_line_is_silent_comes_back_at_once);
    tcase_add_test(tests, somebody_with_no_key_is_told_how_to_make_one);
    tcase_add_test(tests, with_pam_a_player_gets_utf8_whatever_lang_arrives);
    tcase_add_test(tests, a_game_is_watched_live_and_on_into_the_next);
    tcase_add_test(tests, a_daily_board_is_not_shown_to_somebody_who_could_still_play_it);
    tcase_add_test(tests, a_race_is_shown_to_all_but_those_who_are_still_in_it);
    return suite;
}
