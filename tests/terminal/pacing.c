/* Dropping frames for a line that has fallen behind: the pacer alone, then in the real binary. */
#include "suites.h"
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
    ck_assert_int_eq(pacer_holds_until(&pacer), 0);
    return pacer;
}

START_TEST(a_terminal_that_never_answers_is_never_waited_for_and_soon_not_asked)
{
    struct pacer pacer = {0};
    int queries = 0;
    for (int i = 0; i < 1000; i++) {
        queries += pacer_sent(&pacer, INT_MAX / 100, START + i);
        ck_assert_int_eq(pacer_holds_until(&pacer), 0);
    }
    ck_assert_int_eq(queries, PACER_MAX_QUERIES);
}
END_TEST

START_TEST(a_backlog_holds_frames_until_it_is_answered)
{
    struct pacer pacer = pacer_that_has_heard();
    ck_assert(pacer_sent(&pacer, 600, START));
    ck_assert_int_eq(pacer_holds_until(&pacer), 0);
    ck_assert(pacer_sent(&pacer, LARGE, START));
    ck_assert_int_gt(pacer_holds_until(&pacer), START);
    pacer_answered(&pacer, START + 1);
    ck_assert_int_gt(pacer_holds_until(&pacer), START);
    pacer_answered(&pacer, START + 2);
    ck_assert_int_eq(pacer_holds_until(&pacer), 0);
}
END_TEST

START_TEST(a_lost_answer_is_waited_for_only_once)
{
    struct pacer pacer = pacer_that_has_heard();
    pacer_sent(&pacer, LARGE, START);
    int64_t given_up = pacer_holds_until(&pacer);
    ck_assert(pacer_sent(&pacer, LARGE, given_up));
    ck_assert_int_eq(pacer_holds_until(&pacer), 0);
}
END_TEST

START_TEST(an_answer_to_no_query_counts_for_nothing)
{
    struct pacer pacer = {0};
    pacer_answered(&pacer, START);
    pacer_sent(&pacer, LARGE, START);
    ck_assert_int_eq(pacer_holds_until(&pacer), 0);
}
END_TEST

START_TEST(the_clock_alone_causes_no_query)
{
    struct pacer pacer = pacer_that_has_heard();
    for (int second = 1; second <= 100; second++)
        ck_assert(!pacer_sent(&pacer, 30, START + 1000 * second));
}
END_TEST

START_TEST(a_stream_of_small_frames_is_held_too)
{
    struct pacer pacer = pacer_that_has_heard();
    for (int i = 0; i < 100 && pacer_holds_until(&pacer) == 0; i++)
        pacer_sent(&pacer, 100, START + i);
    ck_assert_int_gt(pacer_holds_until(&pacer), START);
}
END_TEST

static bool was_asked(struct pty *pty, const void *unused)
{
    (void)unused;
    return strstr(text_string(&pty->received), PACER_QUERY) != NULL;
}

static void slide_to_and_fro(int *moves)
{
    live_send(*moves % 2 ? "h" : "l");
    ++*moves;
}

/* A slow machine can only make a frame seem held when it is not, which fails nothing. */
static bool is_soon_shown(int moves)
{
    char text[32];
    text_format(text, sizeof text, "Moves %d ", moves);
    for (int64_t end = clock_milliseconds() + 300; clock_milliseconds() < end;) {
        if (pty_shows(&live, text))
            return true;
        pty_read(&live, 10, INT_MAX);
    }
    return false;
}

START_TEST(a_terminal_that_stops_answering_loses_frames_but_no_key)
{
    int moves = 0;
    live_start("slide --seed 1 --no-animation", NULL);
    live_assert(pty_wait_until(&live, was_asked, NULL));
    live.answers_queries = false;
    do {
        ck_assert_msg(moves < 20, "no frame was held");
        slide_to_and_fro(&moves);
    } while (is_soon_shown(moves));
    while (moves < 100)
        slide_to_and_fro(&moves);
    await_moves(moves);
}
END_TEST

Suite *terminal_pacing_suite(void)
{
    Suite *suite = suite_create("terminal/pacing");
    TCase *tests = suite_add_live_case(suite, "pacing");
    tcase_add_test(tests, a_terminal_that_never_answers_is_never_waited_for_and_soon_not_asked);
    tcase_add_test(tests, a_backlog_holds_frames_until_it_is_answered);
    tcase_add_test(tests, a_lost_answer_is_waited_for_only_once);
    tcase_add_test(tests, an_answer_to_no_query_counts_for_nothing);
    tcase_add_test(tests, the_clock_alone_causes_no_query);
    tcase_add_test(tests, a_stream_of_small_frames_is_held_too);
    tcase_add_test(tests, a_terminal_that_stops_answering_loses_frames_but_no_key);
    return suite;
}
