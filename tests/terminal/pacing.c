/* Dropping frames for a line that has fallen behind: the pacer alone, then in the real binary. */
#include "base/array.h"
#include "base/numbers.h"
#include "suites.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "system/clock.h"
#include "term/pacer.h"
#include "ui/live.h"

#include <limits.h>
#include <string.h>

enum {
    LARGE = 5000,
    START = 100000
};

static struct pacer pacer_that_has_heard(void)
{
    struct pacer pacer = {0};
    ck_assert(pacer_sent(&pacer, LARGE, START));
    pacer_answered(&pacer, START);
    ck_assert(!pacer_holds(&pacer));
    return pacer;
}

START_TEST(a_terminal_that_never_answers_is_never_waited_for_and_soon_not_asked)
{
    struct pacer pacer = {0};
    int queries = 0;
    for (int i = 0; i < 1000; i++) {
        queries += pacer_sent(&pacer, INT_MAX / 100, START + i);
        ck_assert(!pacer_holds(&pacer));
    }
    ck_assert_int_eq(queries, PACER_MAX_QUERIES);
    ck_assert_int_eq(pacer_silent_at(&pacer), NEVER);
}
END_TEST

START_TEST(a_backlog_holds_frames_until_it_is_answered)
{
    struct pacer pacer = pacer_that_has_heard();
    ck_assert(pacer_sent(&pacer, 600, START));
    ck_assert(!pacer_holds(&pacer));
    ck_assert(pacer_sent(&pacer, LARGE, START));
    ck_assert(pacer_holds(&pacer));
    pacer_answered(&pacer, START + 1);
    ck_assert(pacer_holds(&pacer));
    pacer_answered(&pacer, START + 2);
    ck_assert(!pacer_holds(&pacer));
}
END_TEST

START_TEST(a_key_long_after_a_query_ends_the_wait_for_its_answer)
{
    struct pacer pacer = pacer_that_has_heard();
    pacer_sent(&pacer, LARGE, START);
    pacer_heard(&pacer, START + 100);
    ck_assert(pacer_holds(&pacer));
    pacer_heard(&pacer, START + 3000);
    ck_assert(pacer_sent(&pacer, LARGE, START + 3000));
    ck_assert(!pacer_holds(&pacer));
}
END_TEST

START_TEST(an_answer_to_no_query_counts_for_nothing)
{
    struct pacer pacer = {0};
    pacer_answered(&pacer, START);
    pacer_sent(&pacer, LARGE, START);
    ck_assert(!pacer_holds(&pacer));
}
END_TEST

START_TEST(with_only_a_clock_drawn_silence_is_noticed_within_ten_seconds)
{
    struct pacer pacer = pacer_that_has_heard();
    int64_t dies_at = START + 20000 + 250 * _i;
    int64_t now = START;
    int answers = 0;
    for (; now + 1000 < pacer_silent_at(&pacer); now += 1000) {
        ck_assert_int_lt(now, dies_at + 10000);
        if (pacer_sent(&pacer, 30, now + 1000) && now + 1005 < dies_at) {
            pacer_answered(&pacer, now + 1005);
            answers++;
        }
    }
    ck_assert_int_gt(pacer_silent_at(&pacer), dies_at);
    ck_assert_int_lt(pacer_silent_at(&pacer), dies_at + 10000);
    ck_assert_int_le(answers, 12);
}
END_TEST

START_TEST(a_stream_of_small_frames_is_held_too)
{
    struct pacer pacer = pacer_that_has_heard();
    for (int i = 0; i < 100 && !pacer_holds(&pacer); i++)
        pacer_sent(&pacer, 100, START + i);
    ck_assert(pacer_holds(&pacer));
}
END_TEST

static void slide_to_and_fro(int *moves)
{
    live_send(*moves % 2 ? "h" : "l");
    ++*moves;
}

static void read_for(int milliseconds)
{
    for (int64_t end = clock_milliseconds() + milliseconds; clock_milliseconds() < end;)
        pty_read(&live, 10, INT_MAX);
}

/* A slow machine can only make a frame seem held when it is not, which fails nothing. */
START_TEST(a_terminal_that_stops_answering_loses_frames_but_no_key)
{
    const int frame_ms = 300;
    int moves = 0;
    live_start("slide --seed 1 --no-animation", NULL);
    await_bytes(PACER_QUERY);
    live.answers_queries = false;
    while (moves_shown() == moves) {
        ck_assert_msg(moves < 20, "no frame was held");
        slide_to_and_fro(&moves);
        read_for(frame_ms);
    }
    for (int held = moves; moves_shown() < held; read_for(frame_ms)) {
        ck_assert_msg(moves < PTY_PATIENCE_MS / frame_ms, "frames are held for good");
        slide_to_and_fro(&moves);
    }
}
END_TEST

/* The run has a second left. A window that is too small holds its clock until the line is silent.
 */
START_TEST(an_arcade_run_does_not_time_out_on_a_silent_line)
{
    live_start("arcade", NULL);
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    database_run("UPDATE games SET clock = 239000");
    pty_close(&live);
    ck_assert(pty_start(&live, 30, 10, (const char *[]){lianpin_binary(), "resume", NULL}, NULL));
    await_bytes(PACER_QUERY);
    live.holds_answers = true;
    ck_assert(pty_resize(&live, 80, 24));
    await("Stage 1/11");
    read_for(2500);
    ck_assert_int_eq(database_run("SELECT over FROM games"), 0);
}
END_TEST

START_TEST(a_slow_line_under_a_large_frame_is_not_a_dead_one)
{
    const int chunk_ms = PACER_CHUNK_BYTES / 4; /* at 32 kbit/s */
    struct pacer pacer = pacer_that_has_heard();
    for (int i = 0; i < 50; i++)
        ck_assert(pacer_sent(&pacer, PACER_CHUNK_BYTES, START));
    for (int i = 1; i <= 50; i++) {
        ck_assert_int_gt(pacer_silent_at(&pacer), START + i * chunk_ms);
        pacer_answered(&pacer, START + i * chunk_ms);
    }
    ck_assert_int_eq(pacer_silent_at(&pacer), NEVER);
}
END_TEST

START_TEST(a_roll_call_writes_off_lost_answers_and_no_later_ones)
{
    struct pacer pacer = pacer_that_has_heard();
    pacer_sent(&pacer, LARGE, START);
    pacer_sent(&pacer, LARGE, START);
    pacer_answered(&pacer, START);
    int64_t late = pacer_roll_call_at(&pacer);
    ck_assert_int_lt(late, pacer_silent_at(&pacer));
    pacer.roll_called_at = late;
    ck_assert(pacer_ask(&pacer, late));
    ck_assert_int_eq(pacer_roll_call_at(&pacer), NEVER);
    pacer_roll_call_answered(&pacer, late);
    ck_assert(!pacer_holds(&pacer));
    ck_assert_int_eq(pacer.queries, 1);
}
END_TEST

/* Sends a picture in chunks, over a line with that round trip and that time for each chunk. */
static void send_picture(struct pacer *pacer, int64_t now, int round_trip, int chunk_ms)
{
    for (int i = 0; i < 4; i++)
        ck_assert(pacer_sent(pacer, PACER_CHUNK_BYTES, now));
    for (int i = 1; i <= 4; i++)
        pacer_answered(pacer, now + round_trip + i * chunk_ms);
}

static const struct {
    int first_answer, round_trip, chunk_ms;
    bool is_slow;
} lines[] = {{20, 20, 700, true}, {2500, 20, 700, true}, {900, 900, 700, true},
             {20, 20, 10, false}, {2500, 20, 10, false}, {900, 900, 10, false}};

START_TEST(a_slow_line_is_told_from_a_long_one_and_from_a_slow_start)
{
    struct pacer pacer = {0};
    pacer_ask(&pacer, START);
    pacer_answered(&pacer, START + lines[_i].first_answer);
    pacer_ask(&pacer, START + 3000);
    pacer_answered(&pacer, START + 3000 + lines[_i].round_trip);
    send_picture(&pacer, START + 5000, lines[_i].round_trip, lines[_i].chunk_ms);
    ck_assert_int_eq(pacer.speed.is_slow, lines[_i].is_slow);
}
END_TEST

START_TEST(full_colour_needs_a_line_that_was_seen_to_carry_two_megabits)
{
    struct pacer pacer = {0};
    pacer_ask(&pacer, START);
    pacer_answered(&pacer, START + 20);
    ck_assert(!pacer_is_fast(&pacer));
    send_picture(&pacer, START + 1000, 20, _i ? 30 : 34);
    ck_assert_int_eq(pacer_is_fast(&pacer), _i);
}
END_TEST

START_TEST(the_way_out_waits_as_long_as_answers_have_been_taking)
{
    const int lag = 900 * _i + 1;
    struct pacer pacer = {0};
    pacer_ask(&pacer, START);
    ck_assert_int_lt(pacer_gives_up_at(&pacer, START, false), START + 200);
    ck_assert_int_gt(pacer_gives_up_at(&pacer, START, true), START + 1000);
    pacer_answered(&pacer, START + lag);
    /* A spell of silence is not lag. */
    pacer_ask(&pacer, START + 10000);
    pacer_answered(&pacer, START + 90000);
    pacer_ask(&pacer, 2 * START);
    ck_assert_int_gt(pacer_gives_up_at(&pacer, 2 * START, false), 2 * START + lag);
    ck_assert_int_lt(pacer_gives_up_at(&pacer, 2 * START, false), 2 * START + lag + 1000);
}
END_TEST

START_TEST(after_a_surprise_keys_count_once_a_later_query_is_answered)
{
    struct pacer pacer = pacer_that_has_heard();
    pacer_ask(&pacer, START + 1);
    pacer_note_surprise(&pacer, START + 2);
    ck_assert(pacer_wants_marker(&pacer));
    pacer_ask(&pacer, START + 2);
    ck_assert(!pacer_wants_marker(&pacer));
    pacer_answered(&pacer, START + 900);
    ck_assert(!pacer_heard(&pacer, START + 901));
    pacer_answered(&pacer, START + 902);
    ck_assert(pacer_heard(&pacer, START + 902));
}
END_TEST

START_TEST(a_lost_answer_does_not_lock_the_player_out)
{
    struct pacer pacer = pacer_that_has_heard();
    pacer_note_surprise(&pacer, START + 1);
    pacer_ask(&pacer, START + 1);
    ck_assert(!pacer_heard(&pacer, START + 60000));
    ck_assert(pacer_wants_marker(&pacer));
    ck_assert(!pacer_heard(&pacer, START + 61000));
    ck_assert(pacer_heard(&pacer, START + 63000));
}
END_TEST

static bool was_asked_after(struct pty *pty, const void *text)
{
    const char *frame = strstr(text_string(&pty->received), text);
    return frame && strstr(frame, PACER_QUERY);
}

/* The old window's line holds all that its terminal sends, and then delivers it in order. */
START_TEST(keys_typed_before_a_takeover_was_seen_do_not_take_the_game_back)
{
    struct pty other;
    live_start("link --seed 1", NULL);
    live_send("p");
    /* While the query behind this frame is unanswered, the game would send no other frame. */
    live_assert(pty_wait_until(&live, was_asked_after, "Paused"));
    live.holds_answers = true;
    ck_assert(pty_start(&other, 80, 24, (const char *[]){lianpin_binary(), "resume", NULL}, NULL));
    ck_assert(pty_wait_for(&other, "Open pairs"));
    await("moved to another window");
    int64_t holder = database_run("SELECT holder FROM games");
    live_send("cc");
    live_assert(pty_send_answers(&live, live.answers.length));
    live.holds_answers = false;
    /* The first key may have made the game ask again, and then it needs that answer. */
    for (int tries = 0; !pty_shows(&live, "Both games"); tries++) {
        live_assert(tries < PTY_PATIENCE_MS / 100);
        live_send("4");
        read_for(100);
    }
    ck_assert_int_eq(database_run("SELECT holder FROM games"), holder);
    pty_close(&other);
}
END_TEST

START_TEST(a_frame_is_followed_by_a_query)
{
    live_start("slide --seed 1 --no-animation", NULL);
    live_send("p");
    /* The queries with which the game measures characters all come before the first frame. */
    live_assert(pty_wait_until(&live, was_asked_after, "Paused"));
}
END_TEST

Suite *terminal_pacing_suite(void)
{
    Suite *suite = suite_create("terminal/pacing");
    TCase *tests = suite_add_live_case(suite, "pacing");
    tcase_add_test(tests, a_terminal_that_never_answers_is_never_waited_for_and_soon_not_asked);
    tcase_add_test(tests, a_backlog_holds_frames_until_it_is_answered);
    tcase_add_test(tests, a_key_long_after_a_query_ends_the_wait_for_its_answer);
    tcase_add_test(tests, an_answer_to_no_query_counts_for_nothing);
    tcase_add_loop_test(tests, with_only_a_clock_drawn_silence_is_noticed_within_ten_seconds, 0,
                        16);
    tcase_add_test(tests, a_stream_of_small_frames_is_held_too);
    tcase_add_test(tests, a_terminal_that_stops_answering_loses_frames_but_no_key);
    tcase_add_test(tests, an_arcade_run_does_not_time_out_on_a_silent_line);
    tcase_add_test(tests, a_slow_line_under_a_large_frame_is_not_a_dead_one);
    tcase_add_test(tests, a_roll_call_writes_off_lost_answers_and_no_later_ones);
    tcase_add_loop_test(tests, full_colour_needs_a_line_that_was_seen_to_carry_two_megabits, 0, 2);
    tcase_add_loop_test(tests, a_slow_line_is_told_from_a_long_one_and_from_a_slow_start, 0,
                        COUNT_OF(lines));
    tcase_add_loop_test(tests, the_way_out_waits_as_long_as_answers_have_been_taking, 0, 4);
    tcase_add_test(tests, after_a_surprise_keys_count_once_a_later_query_is_answered);
    tcase_add_test(tests, a_lost_answer_does_not_lock_the_player_out);
    tcase_add_test(tests, keys_typed_before_a_takeover_was_seen_do_not_take_the_game_back);
    tcase_add_test(tests, a_frame_is_followed_by_a_query);
    return suite;
}
