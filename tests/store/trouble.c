/* Databases that are damaged, too new or out of reach. */
#include "store/store.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "ui/driver.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define BOARD "1 2 3/4 5 6/0 7 8"

static void assert_plays_unsaved(const char *cause)
{
    drive("slide", BOARD);
    press(LEFT);
    assert_shows("Not saving");
    assert_shows(cause);
    press(LEFT);
    assert_shows("Solved");
    drive_stop();
}

START_TEST(without_a_writable_home_the_game_plays_on)
{
    /* A file in the way, because permissions do not stop root. */
    sandbox_write("data", "", 0);
    assert_plays_unsaved("Not a directory");
}
END_TEST

START_TEST(saving_catches_up_when_the_disk_has_room_again)
{
    struct rlimit usual;
    ck_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    drive("slide", BOARD);
    struct rlimit full = {file_size(DATABASE "-wal"), usual.rlim_max};
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &full), 0);
    press(DOWN DOWN);
    assert_shows("Not saving");
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &usual), 0);
    press(LEFT);
    assert_hides("Not saving");
    drive("resume", NULL);
    assert_shows("Moves 3");
}
END_TEST

START_TEST(a_newer_database_is_left_untouched)
{
    database_from_sample();
    database_run("PRAGMA user_version = 99");
    if (_i)
        database_run("PRAGMA journal_mode = DELETE");
    size_t size = file_size(DATABASE);
    char *bytes = sandbox_read(DATABASE);
    assert_plays_unsaved("newer version");
    assert_refused("history", "", "newer version");
    assert_refused("export", "", "newer version");
    assert_file_holds(DATABASE, bytes, size);
    ck_assert_int_ne(access(DATABASE ".damaged-1", F_OK), 0);
    free(bytes);
}
END_TEST

static void assert_set_aside_as(const char *name, const char *bytes, size_t size)
{
    sandbox_write(DATABASE, bytes, size);
    drive("slide", BOARD);
    pass_time(1);
    assert_shows("The database was damaged");
    assert_shows(strrchr(name, '/') + 1);
    press(LEFT);
    drive("resume", NULL);
    assert_shows("Moves 1");
    drive_stop();
    assert_file_holds(name, bytes, size);
}

START_TEST(garbage_is_set_aside_and_never_over_earlier_garbage)
{
    static const char first[] = "These are my notes, and no database at all.";
    static const char second[] = "So are these, which were saved here later.";
    database_from_sample();
    assert_set_aside_as(DATABASE ".damaged-1", first, sizeof first);
    assert_set_aside_as(DATABASE ".damaged-2", second, sizeof second);
    assert_file_holds(DATABASE ".damaged-1", first, sizeof first);
}
END_TEST

START_TEST(a_truncated_database_is_set_aside)
{
    database_from_sample();
    size_t sizes[] = {50, 4096, file_size(DATABASE) / 2};
    char *bytes = sandbox_read(DATABASE);
    assert_set_aside_as(DATABASE ".damaged-1", bytes, sizes[_i]);
    free(bytes);
}
END_TEST

static char *bytes_with_ruined(const char *table)
{
    char sql[100];
    struct store store;
    database_from_sample();
    /* Upgraded first, because an upgrade would come upon the damage at once. */
    ck_assert(store_open(&store, DATA_FOLDER));
    store_close(&store);
    size_t page_size = (size_t)database_run("PRAGMA page_size");
    size_t page = (size_t)database_run(text_format(
        sql, sizeof sql, "SELECT rootpage FROM sqlite_master WHERE name = '%s'", table));
    char *bytes = sandbox_read(DATABASE);
    memset(bytes + (page - 1) * page_size, 0x5a, page_size);
    return bytes;
}

START_TEST(damage_in_a_later_page_is_set_aside)
{
    static const char *const tables[] = {"games", "unfinished_games", "settings",
                                         "sqlite_sequence"};
    char *bytes = bytes_with_ruined(tables[_i]);
    assert_set_aside_as(DATABASE ".damaged-1", bytes, file_size(DATABASE));
    free(bytes);
}
END_TEST

START_TEST(damage_that_shows_in_mid_game_costs_no_move)
{
    char *bytes = bytes_with_ruined("events");
    sandbox_write(DATABASE, bytes, file_size(DATABASE));
    free(bytes);
    drive("slide", BOARD);
    press(DOWN);
    assert_shows("The database was damaged");
    press(DOWN);
    drive("resume", NULL);
    assert_shows("Moves 2");
}
END_TEST

START_TEST(reading_commands_name_the_damage_and_change_nothing)
{
    char *bytes = bytes_with_ruined("games");
    size_t size = file_size(DATABASE);
    sandbox_write(DATABASE, bytes, size);
    assert_refused("history", "", "malformed");
    assert_refused("export 1", "", "malformed");
    assert_file_holds(DATABASE, bytes, size);
    free(bytes);
}
END_TEST

START_TEST(a_game_whose_moves_were_changed_is_refused_alone)
{
    database_from_sample();
    database_run("UPDATE events SET line = '0 move U' || char(10) WHERE game = 2 AND number = 0");
    assert_refused("export 2", "", "game 2 is damaged: move 1");
    ck_assert_int_eq(run_lianpin("export 1", "").status, 0);
}
END_TEST

START_TEST(a_database_cut_to_nothing_is_set_aside_with_its_log)
{
    static const char log[] = "The last moves are in here.";
    database_from_sample();
    ck_assert_int_eq(_i ? unlink(DATABASE) : truncate(DATABASE, 0), 0);
    sandbox_write(DATABASE "-wal", log, sizeof log);
    assert_refused("history", "", "emptied or removed");
    drive("", NULL);
    assert_shows("The database was damaged");
    assert_file_holds(DATABASE ".damaged-1-wal", log, sizeof log);
}
END_TEST

START_TEST(a_game_that_was_left_unsaved_is_never_called_saved)
{
    drive_hosted((struct host){DATA_FOLDER, "key", 1, 5, 1}, "slide");
    database_run("CREATE TRIGGER full BEFORE INSERT ON events"
                 " BEGIN SELECT raise(ABORT, 'database or disk is full'); END");
    press(DOWN);
    pass_time(5000);
    ck_assert(driven.timed_out);
    app_close_all(&driven, driven.display.now);
    ck_assert_ptr_nonnull(freopen("errors", "w", stderr));
    ck_assert_int_eq(app_say_goodbye(&driven), 0);
    ck_assert_int_eq(fflush(stderr), 0);
    char *words = sandbox_read("errors");
    ck_assert_str_eq(words, "lianpin: You were idle for a long time.\n"
                            "lianpin: A game could not be saved: database or disk is full.\n");
    free(words);
}
END_TEST

START_TEST(a_copy_that_version_1_stored_still_opens_unranked)
{
    drive("slide --level 1", NULL);
    press(DOWN);
    drive_stop();
    database_run("UPDATE games SET head = replace(head, 'origin fresh', 'origin copy')");
    drive("resume", NULL);
    assert_shows("Moves 1");
    ck_assert_str_eq(unranked_reason(&in_play()->game), "a copy of an open game");
}
END_TEST

Suite *store_trouble_suite(void)
{
    Suite *suite = suite_create("store/trouble");
    TCase *tests = suite_add_driven_case(suite, "trouble");
    tcase_add_test(tests, without_a_writable_home_the_game_plays_on);
    tcase_add_test(tests, saving_catches_up_when_the_disk_has_room_again);
    tcase_add_loop_test(tests, a_newer_database_is_left_untouched, 0, 2);
    tcase_add_test(tests, garbage_is_set_aside_and_never_over_earlier_garbage);
    tcase_add_loop_test(tests, a_truncated_database_is_set_aside, 0, 3);
    tcase_add_loop_test(tests, damage_in_a_later_page_is_set_aside, 0, 4);
    tcase_add_test(tests, damage_that_shows_in_mid_game_costs_no_move);
    tcase_add_test(tests, reading_commands_name_the_damage_and_change_nothing);
    tcase_add_test(tests, a_game_whose_moves_were_changed_is_refused_alone);
    tcase_add_loop_test(tests, a_database_cut_to_nothing_is_set_aside_with_its_log, 0, 2);
    tcase_add_test(tests, a_game_that_was_left_unsaved_is_never_called_saved);
    tcase_add_test(tests, a_copy_that_version_1_stored_still_opens_unranked);
    return suite;
}
