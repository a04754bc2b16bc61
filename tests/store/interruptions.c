/* The real program, ended in every way and run twice at once. */
#include "base/rng.h"
#include "store/store.h"
#include "suites.h"
#include "support/command.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "ui/live.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

/* The blank goes round a square, so these are legal for ever from the last cell. */
static const char circuit[] = "sdwa";
#define GAME "slide --size 5x5 --seed 1 --picture numbers"

static int moves_shown(void)
{
    const char *label = strstr(pty_row(&live, 0), "Moves ");
    return label ? (int)strtol(label + strlen("Moves "), NULL, 10) : 0;
}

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
        /* Half the kills come straight after a frame; the rest may come before any. */
        if (kills % 2) {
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

START_TEST(the_second_window_on_a_game_gets_an_unranked_copy)
{
    struct pty second;
    live_start("slide --level 3", NULL);
    slide_on(&live, 0, 3);
    await_moves(3);
    start_second_window(&second, "resume", "unranked copy");
    play_in_both(&second, 3, 3);
    ck_assert_int_eq(database_run("SELECT ranked FROM games WHERE id = 1"), 1);
    ck_assert_int_eq(database_run("SELECT ranked = 0 FROM games WHERE id = 2"), 1);
    for (int i = 0; i < 2; i++) {
        char *record = strdup(run_lianpin(i ? "export 2" : "export 1", "").out);
        assert_prints("verify", record, 0, "playing\t43\n");
        free(record);
    }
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

Suite *store_interruptions_suite(void)
{
    Suite *suite = suite_create("store/interruptions");
    TCase *tests = suite_add_live_case(suite, "interruptions");
    tcase_add_test(tests, no_drawn_move_is_lost_in_200_kills);
    tcase_add_loop_test(tests, resume_brings_back_the_board_picture_undo_and_redo, 0, ENDING_COUNT);
    tcase_add_loop_test(tests, an_arcade_run_survives, 0, ENDING_COUNT);
    tcase_add_test(tests, two_windows_keep_both_games);
    tcase_add_test(tests, the_second_window_on_a_game_gets_an_unranked_copy);
    tcase_add_test(tests, a_window_follows_when_another_sets_the_database_aside);
    tcase_add_loop_test(tests, on_a_full_disk_the_game_plays_on_and_says_so, 0, 2);
    tcase_add_loop_test(tests, replay_plays_a_file_an_id_or_the_last_game, 0, 3);
    return suite;
}
