/* The real program, ended in every way and run twice at once. */
#include "base/rng.h"
#include "store/claims.h"
#include "store/store.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "ui/live.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* The blank goes round a square, so these are legal for ever from the last cell. */
static const char circuit[] = "sdwa";
#define GAME "slide --size 5x5 --seed 1 --picture numbers"

static void slide_on(struct pty *pty, int from, int count)
{
    char keys[64] = {0};
    for (int i = 0; i < count; i++)
        keys[i] = circuit[(from + i) % 4];
    ck_assert(pty_send(pty, keys));
}

static void kill_outright(void)
{
    ck_assert_int_eq(kill(live.child, SIGKILL), 0);
    ck_assert_int_eq(pty_wait_for_exit(&live), 128 + SIGKILL);
}

START_TEST(no_drawn_move_is_lost_in_200_kills)
{
    struct rng rng = rng_seeded(1);
    int drawn = 0;
    int sent = 0;
    for (int kills = 0; kills <= 200; kills++) {
        live_start(kills ? "resume" : GAME, NULL);
        int kept = moves_shown();
        ck_assert_msg(kept >= drawn && kept <= sent, "kill %d: %d sent, %d drawn, %d kept", kills,
                      sent, drawn, kept);
        sent = kept;
        /* Half the kills come straight after a move's frame; the rest may come before any. The
         * first is of the former kind, because an untouched game may not be stored yet. */
        if (kills % 2 == 0) {
            slide_on(&live, sent++, 1);
            await_moves(sent);
        }
        for (int bursts = rng_below(&rng, 4); bursts > 0; bursts--) {
            int count = 1 + rng_below(&rng, 8);
            slide_on(&live, sent, count);
            sent += count;
            nanosleep(&(struct timespec){.tv_nsec = rng_below(&rng, 2000000)}, NULL);
        }
        kill_outright();
        drawn = moves_shown();
    }
    ck_assert_int_ge(drawn, 100);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 1);
    ck_assert_int_eq(database_run("SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
}
END_TEST

enum ending {
    BY_Q,
    BY_CONTROL_C,
    BY_HANG_UP,
    BY_SIGTERM,
    BY_SIGKILL,
    ENDING_COUNT
};

static void end_by(enum ending ending)
{
    if (ending == BY_Q || ending == BY_CONTROL_C)
        live_send(ending == BY_Q ? "q" : "\003");
    else if (ending == BY_HANG_UP)
        pty_hang_up(&live);
    else
        ck_assert_int_eq(kill(live.child, ending == BY_SIGTERM ? SIGTERM : SIGKILL), 0);
    ck_assert_int_ge(pty_wait_for_exit(&live), 0);
}

START_TEST(resume_brings_back_the_board_picture_undo_and_redo)
{
    live_start("slide --picture fox", "1 2 3/4 5 6/0 7 8");
    live_send("asw");
    await_moves(3);
    live_send("u");
    await_moves(2);
    end_by((enum ending)_i);
    ck_assert_int_eq(database_run("SELECT picture = 'fox' FROM games"), 1);
    live_start("resume", NULL);
    await_moves(2);
    live_send("y");
    await_moves(3);
    live_send("uu");
    await_moves(1);
    live_send("a");
    await("Solved");
}
END_TEST

START_TEST(an_arcade_run_survives)
{
    database_from_sample();
    live_start("resume", NULL);
    await("Tips ");
    live_send("xx");
    await("Shuffled");
    end_by((enum ending)_i);
    char *before = strdup(run_lianpin("export", "").out);
    ck_assert_ptr_nonnull(strstr(before, " shuffle "));
    live_start("resume", NULL);
    await("Stage 2/11");
    await("Score 4671");
    await_moves(75);
    assert_prints("export", "", 0, before);
    free(before);
}
END_TEST

static void start_second_window(struct pty *second, const char *command, const char *sign)
{
    const char *const words[] = {lianpin_binary(), command, NULL};
    ck_assert(pty_start(second, 80, 24, words, NULL));
    ck_assert_msg(pty_wait_for(second, sign), "no %s in\n%.3500s", sign, pty_screen(second));
}

static void play_in_both(struct pty *second, int first_from, int second_from)
{
    char moves[20];
    for (int i = 0; i < 40; i += 4) {
        slide_on(&live, first_from + i, 4);
        slide_on(second, second_from + i, 4);
    }
    await_moves(first_from + 40);
    ck_assert(
        pty_wait_for(second, text_format(moves, sizeof moves, "Moves %d ", second_from + 40)));
    pty_close(second);
    kill_outright();
}

START_TEST(two_windows_keep_both_games)
{
    struct pty second;
    live_start(GAME, NULL);
    start_second_window(&second, "slide", "q quit");
    play_in_both(&second, 0, 0);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE moves = 40"), 2);
    ck_assert_int_eq(database_run("SELECT count(*) FROM events"), 80);
}
END_TEST

START_TEST(the_newest_window_takes_a_game_over_and_the_older_writes_no_more)
{
    struct pty second;
    live_start("slide --level 3", NULL);
    slide_on(&live, 0, 3);
    await_moves(3);
    /* Stopped, it misses the news, and finds out only when it comes to write. */
    ck_assert_int_eq(kill(live.child, _i ? SIGSTOP : 0), 0);
    start_second_window(&second, "resume", "Moves 3 ");
    slide_on(&second, 3, 4);
    ck_assert(pty_wait_for(&second, "Moves 7 "));
    slide_on(&live, 3, _i);
    /* After a second its clock is due too, so the game may go before the keys are read. */
    pty_wait_for_silence(&live, _i == 3 ? 1100 : 0);
    ck_assert_int_eq(kill(live.child, SIGCONT), 0);
    await("This game has moved to another window.");
    end_by(BY_Q);
    pty_close(&second);
    ck_assert_int_eq(database_run("SELECT sum(ranked) = count(*) FROM games"), 1);
    char *record = strdup(run_lianpin("export", "").out);
    assert_prints("verify", record, 0, "playing\t7\n");
    free(record);
}
END_TEST

START_TEST(a_window_follows_when_another_sets_the_database_aside)
{
    live_start(GAME, NULL);
    slide_on(&live, 0, 2);
    await_moves(2);
    struct store store;
    ck_assert(store_open(&store, DATA_FOLDER));
    store.is_damaged = true;
    ck_assert(store_recover(&store));
    store_close(&store);
    slide_on(&live, 2, 3);
    await_moves(5);
    end_by(BY_Q);
    live_start("resume", NULL);
    await_moves(5);
}
END_TEST

START_TEST(on_a_full_disk_the_game_plays_on_and_says_so)
{
    struct rlimit usual;
    database_from_sample();
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    /* Full from the start, or after a few moves. Check's own files fit under either. */
    struct rlimit full = {_i ? 100000 : 8000, usual.rlim_max};
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &full), 0);
    live_start(GAME, NULL);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &usual), 0);
    slide_on(&live, 0, 40);
    await_moves(40);
    await("Not saving");
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    live_assert(pty_shows(&live, "A game could not be saved"));
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE id <= 3"), 3);
}
END_TEST

START_TEST(replay_plays_a_file_an_id_or_the_last_game)
{
    static const char *const lines[] = {"replay record --speed 1000", "replay 1 --speed 1000",
                                        "replay --speed 1000"};
    static const int moves[] = {22, 24, 75};
    char *record = read_format_sample("slide-1.record");
    sandbox_write("record", record, strlen(record));
    free(record);
    database_from_sample();
    live_start(lines[_i], NULL);
    await("Replay");
    await_moves(moves[_i]);
    end_by(BY_Q);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games"), 3);
}
END_TEST

START_TEST(a_signal_ends_the_game_tidily_while_the_database_is_locked)
{
    sqlite3 *database;
    live_start(GAME, NULL);
    slide_on(&live, 0, 1);
    await_moves(1);
    ck_assert_int_eq(sqlite3_open(DATABASE, &database), SQLITE_OK);
    sqlite3_busy_timeout(database, PTY_PATIENCE_MS);
    ck_assert_int_eq(sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    slide_on(&live, 1, 1);
    /* This is time for the game to come to the lock. If the signal is there first, its last save
     * meets the lock instead. */
    pty_wait_for_silence(&live, 200);
    ck_assert_int_eq(kill(live.child, SIGTERM), 0);
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    ck_assert_pstr_eq(pty_left_behind(&live), NULL);
    live_assert(pty_shows(&live, "could not be saved: database is locked"));
    sqlite3_close(database);
}
END_TEST

START_TEST(kill_ends_a_suspended_game)
{
    static const char *const scripts[] = {
        "\"$0\" link; kill %1; wait -f %1; echo Ended with $?",
        "\"$0\" link; bg; sleep 0.3; kill %1; wait -f %1; echo Ended with $?"};
    const char *const argv[] = {"bash", "-mc", scripts[_i], lianpin_binary(), NULL};
    ck_assert(pty_start(&live, 80, 24, argv, NULL));
    await("q quit");
    live_send("\032");
    await("Ended with 0");
    ck_assert_pstr_eq(pty_left_behind(&live), NULL);
}
END_TEST

/* So no checkpoint, at closing or otherwise, can meet another window's commit. */
START_TEST(nothing_is_written_or_folded_in_without_the_write_lock)
{
    struct store store;
    live_start(GAME, NULL);
    slide_on(&live, 0, 1);
    await_moves(1);
    ck_assert(store_open(&store, DATA_FOLDER) && claim_writing(&store));
    size_t log_size = file_size(DATABASE "-wal");
    slide_on(&live, 1, 1);
    await("Not saving");
    ck_assert_uint_eq(file_size(DATABASE "-wal"), log_size);
    int lock = store.write_lock_file;
    store.write_lock_file = -1;
    store_close(&store);
    end_by(BY_Q);
    ck_assert_uint_eq(file_size(DATABASE "-wal"), log_size);
    close(lock);
}
END_TEST

Suite *store_interruptions_suite(void)
{
    Suite *suite = suite_create("store/interruptions");
    TCase *tests = suite_add_live_case(suite, "interruptions");
    tcase_add_test(tests, no_drawn_move_is_lost_in_200_kills);
    tcase_add_loop_test(tests, resume_brings_back_the_board_picture_undo_and_redo, 0, ENDING_COUNT);
    tcase_add_loop_test(tests, an_arcade_run_survives, 0, ENDING_COUNT);
    tcase_add_test(tests, two_windows_keep_both_games);
    tcase_add_loop_test(tests, the_newest_window_takes_a_game_over_and_the_older_writes_no_more, 0,
                        4);
    tcase_add_test(tests, a_window_follows_when_another_sets_the_database_aside);
    tcase_add_loop_test(tests, on_a_full_disk_the_game_plays_on_and_says_so, 0, 2);
    tcase_add_loop_test(tests, replay_plays_a_file_an_id_or_the_last_game, 0, 3);
    tcase_add_test(tests, a_signal_ends_the_game_tidily_while_the_database_is_locked);
    tcase_add_loop_test(tests, kill_ends_a_suspended_game, 0, 2);
    tcase_add_test(tests, nothing_is_written_or_folded_in_without_the_write_lock);
    return suite;
}
