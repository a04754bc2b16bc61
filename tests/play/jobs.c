/* Solver jobs on a real thread. A job that waits at a gate puts the test in charge of timing. */
#include "core/link/path.h"
#include "core/modes/modes.h"
#include "play/opening.h"
#include "play/play.h"
#include "suites.h"
#include "support/stored.h"
#include "ui/live.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct services services;
static struct worker *const worker = &services.solvers.worker;
static int wake_pipe[2];
static atomic_int jobs_begun;
static atomic_bool gate_is_open;

struct gated_job {
    struct job job;
    struct budget budget;
    int turn;
};

static void wait_at_gate(struct job *base)
{
    struct gated_job *job = (struct gated_job *)base;
    job->turn = ++jobs_begun;
    while (!gate_is_open && budget_check(&job->budget))
        sched_yield();
}

static struct gated_job *submit(void)
{
    struct gated_job *job = calloc(1, sizeof *job);
    ck_assert_ptr_nonnull(job);
    job->budget = job_budget(worker, &job->job, BUDGET_UNLIMITED, 0);
    worker_submit(worker, &job->job, wait_at_gate);
    return job;
}

static void await_end_of_a_job(void)
{
    char byte;
    ck_assert_int_eq(read(wake_pipe[0], &byte, 1), 1);
}

/* Returns its turn. */
static int collect(struct gated_job *job)
{
    while (!worker_collect(worker, &job->job))
        await_end_of_a_job();
    int turn = job->turn;
    free(job);
    return turn;
}

static void set_up(void)
{
    ck_assert_int_eq(pipe(wake_pipe), 0);
    services_start(&services, 1, wake_pipe[1]);
    ck_assert(store_open(&services.store, DATA_FOLDER));
}

static void tear_down(void)
{
    services_free(&services);
}

START_TEST(jobs_run_one_at_a_time_in_order)
{
    struct gated_job *jobs[] = {submit(), submit(), submit()};
    ck_assert(!worker_collect(worker, &jobs[1]->job));
    ck_assert_int_le(jobs_begun, 1);
    gate_is_open = true;
    for (int i = 2; i >= 0; i--)
        ck_assert_int_eq(collect(jobs[i]), i + 1);
}
END_TEST

START_TEST(an_abandoned_job_stops_and_the_next_one_runs)
{
    struct gated_job *running = submit();
    struct gated_job *waiting = submit();
    while (jobs_begun == 0)
        sched_yield();
    worker_abandon(worker, &running->job);
    await_end_of_a_job();
    gate_is_open = true;
    ck_assert_int_eq(collect(waiting), 2);
}
END_TEST

START_TEST(a_job_abandoned_in_the_queue_never_runs)
{
    struct gated_job *jobs[] = {submit(), submit(), submit()};
    worker_abandon(worker, &jobs[1]->job);
    gate_is_open = true;
    ck_assert_int_eq(collect(jobs[2]), 2);
    /* It has finished, and was never collected. */
    worker_abandon(worker, &jobs[0]->job);
    ck_assert_ptr_null(worker->queue);
}
END_TEST

static int discarded;

static void count_discard(struct job *job)
{
    (void)job;
    discarded++;
}

START_TEST(what_an_abandoned_job_has_made_is_discarded)
{
    struct gated_job *jobs[] = {submit(), submit(), submit()};
    for (int i = 0; i < 3; i++)
        jobs[i]->job.discard = count_discard;
    worker_abandon(worker, &jobs[0]->job);
    gate_is_open = true;
    collect(jobs[2]);
    ck_assert_int_eq(discarded, 1);
    worker_abandon(worker, &jobs[1]->job);
    ck_assert_int_eq(discarded, 2);
}
END_TEST

static void begin_solving(struct play *play, enum puzzle puzzle, int level, int64_t now)
{
    struct opened_game opened;
    struct problem problem;
    ck_assert(open_game(&services,
                        &(struct game_request){FROM_RULES, rules_for_level(puzzle, level)}, now,
                        &opened, &problem));
    play_begin(play, &services, &opened, NULL, (struct listener){0});
    play_auto_solve(play, AUTO_RUN, now);
}

START_TEST(two_games_run_side_by_side_and_their_jobs_queue)
{
    static struct play plays[2];
    int64_t now = 1000;
    struct gated_job *blocker = submit();
    for (int i = 0; i < 2; i++) {
        begin_solving(&plays[i], (enum puzzle)(_i >> i & 1), 1, now);
        play_tick(&plays[i], now);
        ck_assert_int_eq(advisor_advice(&plays[i].aids.advisor, &plays[i].game).type,
                         ADVICE_THINKING);
    }
    int queued = 0;
    for (const struct job *job = blocker->job.next; job; job = job->next)
        queued++;
    ck_assert_int_eq(queued, 2);
    gate_is_open = true;
    collect(blocker);
    for (; !game_is_over(&plays[0].game) || !game_is_over(&plays[1].game); now += 100) {
        while (worker->queue) {
            await_end_of_a_job();
            worker_advance(worker);
        }
        play_tick(&plays[0], now);
        play_tick(&plays[1], now);
    }
    play_end(&plays[0], now);
    play_end(&plays[1], now);
    ck_assert_int_eq(database_run("SELECT count(*) FROM games WHERE status = 'won'"), 2);
}
END_TEST

START_TEST(a_hosts_job_gets_a_share_of_memory_and_ends_at_its_time_limit)
{
    struct job job = {0};
    const size_t plenty = (size_t)1 << 30;
    ck_assert_uint_eq(job_budget(worker, &job, 1, plenty).memory, plenty);
    services_share_host(&services);
    ck_assert_uint_le(job_budget(worker, &job, 1, plenty).memory, 8 << 20);
    ck_assert_double_eq(worker->time_limit, 3);
    /* The gate stays shut, so nothing but the limit can end it. */
    worker->time_limit = 0.01;
    ck_assert_int_eq(collect(submit()), 1);
}
END_TEST

START_TEST(a_move_abandons_the_job_for_the_position_before_it)
{
    static struct play play;
    const int64_t now = 1000;
    struct gated_job *blocker = submit();
    /* Level 3 has no par, whose job would rightly outlast the move. */
    begin_solving(&play, (enum puzzle)_i, 3, now);
    play_tick(&play, now);
    ck_assert_ptr_nonnull(blocker->job.next);
    blocker->job.next->discard = count_discard;

    struct event move = {.type = EVENT_MOVE, .slide = SLIDE_DOWN};
    if (game_is_link(&play.game))
        link_list_pairs(&play.game.board.link, &move.pair, 1);
    ck_assert_pstr_eq(play_commit(&play, move, now), NULL);
    ck_assert_int_eq(discarded, 1);
    play_end(&play, now);
    gate_is_open = true;
    collect(blocker);
}
END_TEST

/* This par takes far longer to find than a frame to draw, so only a solver that held everything up
 * could have it ready for the first one. */
START_TEST(the_real_program_shows_the_board_before_its_solver_has_finished)
{
    live_start("slide --seed 1", NULL);
    await("Par ");
    const char *sent = text_string(&live.received);
    const char *end_of_first_frame = strstr(sent, "quit");
    ck_assert(end_of_first_frame && end_of_first_frame < strstr(sent, "Par"));
}
END_TEST

Suite *play_jobs_suite(void)
{
    Suite *suite = suite_create("play/jobs");
    TCase *tests = suite_add_case(suite, "jobs");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, jobs_run_one_at_a_time_in_order);
    tcase_add_test(tests, an_abandoned_job_stops_and_the_next_one_runs);
    tcase_add_test(tests, what_an_abandoned_job_has_made_is_discarded);
    tcase_add_test(tests, a_job_abandoned_in_the_queue_never_runs);
    tcase_add_loop_test(tests, two_games_run_side_by_side_and_their_jobs_queue, 0, 4);
    tcase_add_test(tests, a_hosts_job_gets_a_share_of_memory_and_ends_at_its_time_limit);
    tcase_add_loop_test(tests, a_move_abandons_the_job_for_the_position_before_it, 0, PUZZLE_COUNT);
    tcase_add_test(suite_add_live_case(suite, "live"),
                   the_real_program_shows_the_board_before_its_solver_has_finished);
    return suite;
}
