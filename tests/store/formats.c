/* What version 1 wrote must open for ever. */
#include "base/array.h"
#include "store/history.h"
#include "store/schema.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "ui/driver.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *file, *verdict, *export;
} samples[] = {
    {"link-1.record", "won\t24\n", "export 1"},
    {"slide-1.record", "won\t22\n", "export 2"},
    {"arcade-1.record", "playing\t75\n", "export 3"},
};

START_TEST(a_version_1_record_verifies)
{
    char *record = read_format_sample(samples[_i].file);
    assert_prints("verify", record, 0, samples[_i].verdict);
    free(record);
}
END_TEST

START_TEST(a_version_1_database_gives_back_each_record)
{
    char *record = read_format_sample(samples[_i].file);
    database_from_sample();
    assert_prints(samples[_i].export, "", 0, record);
    free(record);
}
END_TEST

START_TEST(a_version_1_database_keeps_its_history)
{
    database_from_sample();
    assert_prints("history", "", 0,
                  "id\tgame\tsize\tstatus\tmoves\tseconds\taids\tranked\tshift\tscore\tdate\n"
                  "3\tarcade\t16x9\tplaying\t75\t68.962\t0\tyes\tnone\t4671\t2026-12-23\n"
                  "2\tslide\t3x3\twon\t22\t19.547\t0\tyes\tnone\t0\t2026-12-23\n"
                  "1\tlink\t8x6\twon\t24\t25.094\t3\tno\tdown\t0\t2026-12-23\n");
}
END_TEST

START_TEST(a_version_1_database_keeps_its_run_settings_and_best_times)
{
    database_from_sample();
    drive("resume", NULL);
    assert_shows("Stage 2/11");
    assert_shows("Score 4671");
    ck_assert_int_eq(display_setting(&driven.display, SETTING_TILES), TILES_HANZI);
    press(ESCAPE);
    press("3");
    assert_shows("19.547");
    assert_hides("Not saving");
}
END_TEST

/* Root may write anywhere, so it plays as somebody else, in a process that can stay so. */
static _Noreturn void play_without_write_access(int stored_moves)
{
    const uid_t nobody = 65534;
    ck_assert(geteuid() != 0 || setuid(nobody) == 0);
    drive("replay", NULL);
    assert_shows("Step 0 of 76");
    drive("resume", NULL);
    assert_shows("Stage 2/11");
    pass_time(10000);
    assert_shows("Not saving: the folder is read-only.");
    ck_assert_int_eq(history_most_moves(&driven.services.store, "arcade"), stored_moves);
    _exit(0);
}

/* As a killed process leaves it, less the index that only lives as long as a run. */
static void leave_a_change_in_the_log(void)
{
    sqlite3 *database;
    ck_assert_int_eq(sqlite3_open(DATABASE, &database), SQLITE_OK);
    sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    ck_assert_int_eq(sqlite3_exec(database, "UPDATE games SET moves = 99", NULL, NULL, NULL), 0);
    sqlite3_close(database);
    ck_assert_int_eq(unlink(DATABASE "-shm"), 0);
}

START_TEST(a_database_is_read_in_a_read_only_folder)
{
    bool is_upgraded = _i / 2;
    bool has_log = _i % 2;
    database_from_sample();
    if (is_upgraded)
        drive("", NULL);
    drive_stop();
    if (has_log)
        leave_a_change_in_the_log();
    ck_assert(chmod("..", 0711) == 0 && chmod(".", 0711) == 0 && chmod("data", 0711) == 0);
    ck_assert(chmod(DATABASE, 0444) == 0 && (!has_log || chmod(DATABASE "-wal", 0444) == 0));
    ck_assert_int_eq(chmod(DATA_FOLDER, 0555), 0);
    int status = 0;
    pid_t child = fork();
    if (child == 0)
        play_without_write_access(has_log ? 99 : 75);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(chmod(DATA_FOLDER, 0700), 0);
    ck_assert_int_eq(status, 0);
}
END_TEST

START_TEST(reading_leaves_an_older_database_as_it_is_and_playing_upgrades_it)
{
    database_from_sample();
    size_t size = file_size(DATABASE);
    char *before = sandbox_read(DATABASE);
    char *record = read_format_sample("arcade-1.record");
    assert_prints("export", "", 0, record);
    assert_file_holds(DATABASE, before, size);
    drive("", NULL);
    drive_stop();
    ck_assert_int_eq(database_run("PRAGMA user_version"), SCHEMA_VERSION);
    assert_prints("export", "", 0, record);
    free(record);
    free(before);
}
END_TEST

START_TEST(a_shaped_game_of_version_1_counts_under_its_outline)
{
    database_from_sample();
    database_run(
        "UPDATE games SET head = replace(head, 'board ', 'shape heart' || char(10) || 'board ')"
        " WHERE id = 1");
    drive("", NULL);
    press("3");
    assert_shows("heart 8x6 down");
    ck_assert_int_eq(database_run("SELECT id FROM games WHERE category = 'link 8x6 down heart'"),
                     1);
}
END_TEST

START_TEST(a_game_that_a_running_version_1_adds_after_the_upgrade_is_counted)
{
    database_from_sample();
    drive("", NULL);
    drive_stop();
    database_run("INSERT INTO games (player, head, picture, game, width, height, shift, category,"
                 " day) SELECT player, head, picture, game, width, height, shift, category, day"
                 " FROM games WHERE id = 2");
    database_run("INSERT INTO events SELECT 4, number, line FROM events WHERE game = 2");
    ck_assert_int_eq(database_run("SELECT length FROM games WHERE id = 4"),
                     database_run("SELECT count(*) FROM events WHERE game = 2"));
    ck_assert_int_gt(database_run("SELECT length FROM games WHERE id = 4"), 0);
}
END_TEST

START_TEST(a_version_3_database_keeps_its_solves_points_and_choices)
{
    database_from_dump("database-3.sql");
    assert_prints("history --solves", "", 0,
                  "id\tsize\tinput\tseconds\tmoves\tdate\n"
                  "8\t2x2\tkeyboard\t1.123\t8\t2026-12-30\n"
                  "7\t2x2\tkeyboard\t1.191\t8\t2026-12-30\n"
                  "6\t2x2\tkeyboard\t1.154\t8\t2026-12-30\n"
                  "5\t2x2\tkeyboard\tDNF\t1\t2026-12-30\n"
                  "4\t2x2\tkeyboard\t1.143\t8\t2026-12-30\n"
                  "3\t2x2\tkeyboard\t1.146\t8\t2026-12-30\n");
    char *record = strdup(run_lianpin("export 8", "").out);
    ck_assert_ptr_nonnull(record);
    assert_prints("verify", record, 0, "won\t8\n");
    free(record);
    drive("", NULL);
    press("3");
    assert_shows("Best score: 840");
    press(ESCAPE "15");
    assert_shows("Each board gets a shift of its own.");
    press(ESCAPE "i");
    assert_shows("Step 3 of");
}
END_TEST

Suite *store_formats_suite(void)
{
    Suite *suite = suite_create("store/formats");
    TCase *tests = suite_add_driven_case(suite, "formats");
    tcase_add_loop_test(tests, a_version_1_record_verifies, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, a_version_1_database_gives_back_each_record, 0, COUNT_OF(samples));
    tcase_add_test(tests, a_version_1_database_keeps_its_history);
    tcase_add_test(tests, a_version_1_database_keeps_its_run_settings_and_best_times);
    tcase_add_loop_test(tests, a_database_is_read_in_a_read_only_folder, 0, 4);
    tcase_add_test(tests, reading_leaves_an_older_database_as_it_is_and_playing_upgrades_it);
    tcase_add_test(tests, a_shaped_game_of_version_1_counts_under_its_outline);
    tcase_add_test(tests, a_game_that_a_running_version_1_adds_after_the_upgrade_is_counted);
    tcase_add_test(tests, a_version_3_database_keeps_its_solves_points_and_choices);
    return suite;
}
