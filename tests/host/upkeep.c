/* Closing a host, its backups, and removing much while people play. */
#include "base/array.h"
#include "host/guest.h"
#include "store/claims.h"
#include "store/query.h"
#include "store/removal.h"
#include "store/schema.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define ADMIN "admin " DATA_FOLDER " "

enum {
    MEGABYTE = 1 << 20
};

static int count_files(const char *pattern)
{
    glob_t found;
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void assert_says(const char *command, int status, const char *text)
{
    struct command_result result = run_lianpin(command, "");
    ck_assert_msg(result.status == status && strstr(status ? result.err : result.out, text),
                  "`%s` exited %d with\n%s%s", command, result.status, result.out, result.err);
}

/* The guest's terminal has to be read while the command waits for them to leave. */
static void assert_sends_away(struct pty *guest, const char *task, const char *word)
{
    struct pty *admin = guest_run(
        0, 0, (const char *[]){lianpin_binary(), "admin", DATA_FOLDER, task, word, NULL}, NULL);
    guest_assert(guest, pty_wait_for_exit(guest) >= 0);
    guest_exits(admin, 0);
}

START_TEST(a_closed_host_saves_everyone_and_turns_them_away_until_it_opens)
{
    guest_quits(guest_arrives_named("Ann"));
    struct pty *ann = guest_arrive("Ann", "link --level 1");
    guest_plays(ann, "Ann", 3);
    assert_sends_away(ann, "close", "Back at noon.\033[2J");
    guest_is_refused(ann, "The host is closed. Back at noon.?[2J");
    guest_is_refused(guest_visit((struct visit){.key = "Bob"}), "Back at noon.");
    ck_assert_int_eq(database_run("SELECT count(*) FROM players"), 1);
    assert_prints(ADMIN "close", "", 0, "");
    guest_is_refused(guest_visit((struct visit){.key = "Ann"}), "closed. Please try again");
    for (int i = 0; i < 2; i++)
        assert_prints(ADMIN "open", "", 0, "");
    ann = guest_arrive("Ann", "resume");
    guest_sees(ann, "Moves 3 ");
}
END_TEST

START_TEST(a_backup_taken_during_play_is_restored_and_the_old_database_kept)
{
    struct stat status;
    guest_quits(guest_arrives_named("Ann"));
    struct pty *ann = guest_arrive("Ann", "link --level 1");
    guest_plays(ann, "Ann", 5);
    assert_prints(ADMIN "backup copy.db", "", 0, "");
    assert_refused(ADMIN "backup copy.db", "", "exists");
    ck_assert_int_eq(count_files("copy.db*"), 1);
    ck_assert(stat("copy.db", &status) == 0 && (status.st_mode & 077) == 0);
    guest_quits(ann);
    ann = guest_arrive("Ann", "resume");
    guest_plays(ann, "Ann", 2);
    assert_refused(ADMIN "restore copy.db", "", "close it first");

    /* A killed player leaves the last moves in the log, which must go with the old database. */
    ck_assert_int_eq(kill(ann->child, SIGKILL), 0);
    guest_exits(ann, 128 + SIGKILL);
    assert_prints(ADMIN "close", "", 0, "");
    assert_says(ADMIN "restore copy.db", 0, "lianpin.db.replaced-1");
    guest_is_refused(guest_visit((struct visit){.key = "Ann"}), "closed");
    assert_says(ADMIN "games Ann", 0, "playing\t5\t");
    assert_says(ADMIN "restore " DATABASE ".replaced-1", 0, "lianpin.db.replaced-2");
    assert_prints(ADMIN "open", "", 0, "");
    ann = guest_arrive("Ann", "resume");
    guest_sees(ann, "Moves 7 ");
}
END_TEST

START_TEST(a_backup_is_restored_into_an_empty_folder_for_its_owner)
{
    struct stat folder;
    struct stat database;
    database_from_dump("database-2-host.sql");
    ck_assert_int_eq(mkdir("new", 0700), 0);
    ck_assert(geteuid() != 0 || chown("new", 65534, 65534) == 0);
    assert_prints("admin new close", "", 0, "");
    assert_prints("admin new restore " DATABASE, "", 0,
                  "restored; the host stays closed until it is opened\n");
    ck_assert(stat("new", &folder) == 0 && stat("new/lianpin.db", &database) == 0);
    ck_assert_int_eq(database.st_uid, folder.st_uid);
    assert_says("admin new check", 0, "sound");
}
END_TEST

/* Version 1.0 holds a seat, and writes nothing in it. Any other program only has the file open. */
static pid_t start_older_release(bool has_seat)
{
    int ready[2];
    char byte;
    ck_assert_int_eq(pipe(ready), 0);
    pid_t child = fork();
    if (child == 0) {
        struct store store;
        signal(SIGTERM, SIG_DFL);
        if (store_open_hosted(&store, DATA_FOLDER) &&
            (!has_seat || claim_take(&store, CLAIM_SEAT, 7)) && write(ready[1], "", 1) == 1)
            pause();
        _exit(1);
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    return child;
}

START_TEST(nothing_is_restored_under_a_player_of_an_older_release)
{
    int status;
    database_from_dump("database-2-host.sql");
    assert_prints(ADMIN "backup copy.db", "", 0, "");
    assert_prints(ADMIN "close", "", 0, "");
    pid_t older = start_older_release(_i);
    assert_refused(ADMIN "restore copy.db", "", "still connected");
    ck_assert_int_eq(count_files(DATABASE ".*"), 0);
    if (_i)
        assert_prints(ADMIN "close", "", 0, "");
    else
        ck_assert_int_eq(kill(older, SIGTERM), 0);
    ck_assert(waitpid(older, &status, 0) == older && WIFSIGNALED(status));
    assert_says(ADMIN "restore copy.db", 0, "restored");
}
END_TEST

START_TEST(closing_names_a_player_who_will_not_leave)
{
    database_from_dump("database-2-host.sql");
    pid_t stuck = start_older_release(true);
    ck_assert(kill(stuck, SIGSTOP) == 0 && waitpid(stuck, NULL, WUNTRACED) == stuck);
    assert_refused(ADMIN "close", "", "is still connected");
    ck_assert(kill(stuck, SIGKILL) == 0 && waitpid(stuck, NULL, 0) == stuck);
}
END_TEST

enum harm {
    EMPTIED,
    CUT_SHORT,
    PAGE_LOST,
    NO_DATABASE,
    FOREIGN,
    NEWER,
    HARMS
};

static void do_harm(enum harm harm)
{
    if (harm == PAGE_LOST)
        database_damage("more_keys");
    else if (harm == NO_DATABASE)
        sandbox_write(DATABASE, "Dear diary", 10);
    else if (harm == FOREIGN)
        database_run("DROP TABLE events");
    else if (harm == NEWER)
        database_run("PRAGMA user_version = 99");
    else
        ck_assert_int_eq(truncate(DATABASE, harm == EMPTIED ? 0 : (off_t)file_size(DATABASE) / 2),
                         0);
}

START_TEST(an_unsound_database_fails_its_check_and_is_neither_copied_nor_restored)
{
    database_from_dump("database-2-host.sql");
    assert_prints(ADMIN "check", "", 0, "the database is sound\n");
    assert_prints(ADMIN "backup good.db", "", 0, "");
    do_harm(_i);
    assert_says(ADMIN "check", 1, "restore");
    assert_refused(ADMIN "backup bad.db", "", ": ");
    ck_assert_int_eq(count_files("bad.db*"), 0);

    assert_prints(ADMIN "close", "", 0, "");
    assert_says(ADMIN "restore good.db", 0, "restored");
    size_t size = file_size(DATABASE);
    char *before = sandbox_read(DATABASE);
    assert_refused(ADMIN "restore " DATABASE ".replaced-1", "", "cannot be restored: ");
    assert_file_holds(DATABASE, before, size);
    assert_says(ADMIN "check", 0, "sound");
    free(before);
}
END_TEST

/* Unranked games of the first player, with 100 events each. */
static void add_old_games(int count)
{
    char sql[800];
    database_run(text_format(
        sql, sizeof sql,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
        " INSERT INTO games (player, head, picture, game, width, height, shift, category, day,"
        " length, recency) SELECT 1, '', 'old', 'link', 8, 6, 'none', '', 0, 100, -1 FROM n;"
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 99)"
        " INSERT INTO events SELECT id, i, hex(zeroblob(50)) FROM games, n WHERE picture = 'old'",
        count));
}

START_TEST(a_backup_that_finds_no_room_leaves_no_file)
{
    struct rlimit limit;
    database_from_dump("database-2-host.sql");
    add_old_games(100);
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){MEGABYTE / 2, limit.rlim_max}), 0);
    assert_refused(ADMIN "backup copy.db", "", "no backup was made");
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
    ck_assert_int_eq(count_files("copy.db*"), 0);
}
END_TEST

START_TEST(looking_leaves_an_older_database_and_its_backup_older)
{
    static const char *const looks[] = {ADMIN "who",   ADMIN "players",        ADMIN "games Zed",
                                        ADMIN "check", ADMIN "backup copy.db", ADMIN "close"};
    database_from_dump("database-2-host.sql");
    database_run("UPDATE players SET name = 'Zed' WHERE id = 1");
    size_t size = file_size(DATABASE);
    char *before = sandbox_read(DATABASE);
    for (int i = 0; i < COUNT_OF(looks); i++)
        assert_says(looks[i], 0, "");
    guest_is_refused(guest_visit((struct visit){.key = "Ann"}), "closed");
    assert_file_holds(DATABASE, before, size);
    ck_assert_int_eq(count_files(DATABASE "-*"), 0);
    assert_prints(ADMIN "unban Zed", "", 0, "");
    ck_assert_int_eq(database_run("PRAGMA user_version"), SCHEMA_VERSION);
    assert_says(ADMIN "restore copy.db", 0, "restored");
    ck_assert_int_eq(database_run("PRAGMA user_version"), 2);
    free(before);
}
END_TEST

START_TEST(pruning_gives_the_space_back_while_somebody_plays)
{
    if (_i)
        database_from_dump("database-2-host.sql");
    struct pty *zed = guest_arrive("Zed", NULL);
    database_run("UPDATE players SET name = 'Zed' WHERE key LIKE '% Zed'");
    add_old_games(400);
    database_run("PRAGMA wal_checkpoint(TRUNCATE)");
    ck_assert_uint_gt(file_size(DATABASE), 4 * MEGABYTE);
    assert_says(ADMIN "prune 1", 0, "games removed");
    ck_assert_uint_lt(file_size(DATABASE) + file_size(DATABASE "-wal"), MEGABYTE / 2);
    database_run("DELETE FROM games WHERE picture = 'old'");
    guest_types(zed, "11");
    guest_plays(zed, "Zed", 2);
    assert_says(ADMIN "check", 0, "sound");
}
END_TEST

START_TEST(a_large_older_database_is_rebuilt_only_while_nobody_is_connected)
{
    database_from_dump("database-2-host.sql");
    add_old_games(600);
    database_run("UPDATE games SET ranked = id % 2 WHERE picture = 'old'");
    size_t size = file_size(DATABASE);
    struct pty *zed = guest_arrive("Zed", NULL);
    ck_assert_ptr_nonnull(strstr(run_lianpin(ADMIN "prune 1", "").err, "nobody is connected"));
    ck_assert_uint_ge(file_size(DATABASE), size);
    guest_quits(zed);
    assert_prints(ADMIN "prune 1", "", 0, "0 games removed\n");
    ck_assert_uint_lt(file_size(DATABASE), size * 2 / 3);
}
END_TEST

static int note_step(void *most_pages, sqlite3 *database, const char *name, int pages)
{
    int *most = most_pages;
    *most = pages > *most ? pages : *most;
    return sqlite3_wal_checkpoint_v2(database, name, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

/* How long a move can be kept waiting is counted here in the pages that one transaction writes. */
START_TEST(no_step_of_upkeep_grows_with_the_work)
{
    struct store store;
    int most_pages = 0;
    int64_t bytes_left;
    ck_assert(store_open_hosted(&store, DATA_FOLDER));
    store_close(&store);
    add_old_games(1000);
    database_run("UPDATE games SET ranked = id > 700");
    ck_assert(store_open_hosted(&store, DATA_FOLDER));
    sqlite3_wal_hook(store.database, note_step, &most_pages);
    ck_assert_int_eq(removal_prune(&store, 1), 700);
    ck_assert(removal_give_space_back(&store, &bytes_left));
    ck_assert_int_eq(query_one(&store, "PRAGMA freelist_count", NULL, -1), 0);
    ck_assert_int_lt(most_pages, 250);
    store_close(&store);
}
END_TEST

START_TEST(a_removed_player_is_in_no_table_and_comes_back_as_a_stranger)
{
    struct store store;
    char sql[200];
    database_from_dump("database-2-host.sql");
    guest_quits(guest_arrives_named("Zed"));
    guest_quits(guest_wins_in("Zed", "link --level 1", 30));
    struct pty *zed = guest_arrive("Zed", "slide");
    guest_plays(zed, "Zed", 2);
    int id = (int)database_run("SELECT id FROM players WHERE name = 'Zed'");
    int64_t others = database_run("SELECT count(*) - 2 FROM games");
    database_run("INSERT INTO more_keys SELECT 'ssh-ed25519 Tablet', max(id) FROM players;"
                 "INSERT INTO stars SELECT max(id), 1, 3 FROM players;"
                 "INSERT INTO wrong_guesses SELECT max(id), 0 FROM players;"
                 "INSERT INTO solves (player, category, made) SELECT max(id), '', 0 FROM players");
    assert_sends_away(zed, "remove", "zed");

    ck_assert(store_open_to_read(&store, DATA_FOLDER));
    struct query tables = query_start(&store,
                                      "SELECT own.name FROM sqlite_master AS own,"
                                      " pragma_table_info(own.name) AS it WHERE it.name = 'player'",
                                      NULL);
    while (query_step(&tables)) {
        text_format(sql, sizeof sql, "SELECT count(*) FROM %s WHERE player = %d",
                    query_text(&tables, 0), id);
        ck_assert_msg(query_one(&store, sql, NULL, -1) == 0, "%s", sql);
    }
    ck_assert(!tables.failed);
    store_close(&store);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), others);
    ck_assert_int_eq(
        database_run("SELECT count(*) FROM events WHERE game NOT IN (SELECT id FROM games)"), 0);
    assert_refused(ADMIN "games Zed", "", "nobody is called");
    guest_is_refused(guest_visit((struct visit){.key = "Tablet", .command = "resume"}),
                     "no unfinished game");
}
END_TEST

Suite *host_upkeep_suite(void)
{
    Suite *suite = suite_create("host/upkeep");
    TCase *tests = suite_add_hosted_case(suite, "upkeep");
    tcase_add_test(tests, a_closed_host_saves_everyone_and_turns_them_away_until_it_opens);
    tcase_add_test(tests, a_backup_taken_during_play_is_restored_and_the_old_database_kept);
    tcase_add_test(tests, a_backup_is_restored_into_an_empty_folder_for_its_owner);
    tcase_add_loop_test(tests, nothing_is_restored_under_a_player_of_an_older_release, 0, 2);
    tcase_add_test(tests, closing_names_a_player_who_will_not_leave);
    tcase_add_loop_test(
        tests, an_unsound_database_fails_its_check_and_is_neither_copied_nor_restored, 0, HARMS);
    tcase_add_test(tests, a_backup_that_finds_no_room_leaves_no_file);
    tcase_add_test(tests, looking_leaves_an_older_database_and_its_backup_older);
    tcase_add_loop_test(tests, pruning_gives_the_space_back_while_somebody_plays, 0, 2);
    tcase_add_test(tests, a_large_older_database_is_rebuilt_only_while_nobody_is_connected);
    tcase_add_test(tests, no_step_of_upkeep_grows_with_the_work);
    tcase_add_test(tests, a_removed_player_is_in_no_table_and_comes_back_as_a_stranger);
    return suite;
}
