#include "play/services/worker.h"

#include "system/clock.h"

#include <assert.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    NICENESS = 5,
    REST_MS = 20,
    STACK_BYTES = 2 << 20 /* some systems give a thread too little for the searches */
};

static void *work(void *context)
{
    struct worker *worker = context;
    struct job *job = worker->queue;
    while (clock_seconds() < worker->rests_until && !job->abandoned)
        poll(NULL, 0, REST_MS);
    double worked = clock_thread_seconds();
    if (worker->time_limit > 0)
        job->deadline = clock_seconds() + worker->time_limit;
    if (!job->abandoned)
        job->run(job);
    worker->rests_until =
        allowance_spend(&worker->allowance, clock_thread_seconds() - worked, clock_seconds());
    job->finished = true;
    /* If the pipe is full, the loop is due to wake anyway. */
    if (worker->wake_descriptor >= 0) {
        ssize_t written = write(worker->wake_descriptor, "", 1);
        (void)written;
    }
    return NULL;
}

static void *work_at_low_priority(void *context)
{
#ifdef __linux__
    /* Only on Linux does a priority belong to one thread. Failing to lower it costs nothing. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
    return work(context);
}

static bool start_thread(struct worker *worker)
{
    pthread_attr_t attributes;
    if (worker->wake_descriptor < 0)
        return false;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    int error = pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (error == 0)
        error = pthread_create(&worker->thread, &attributes, work_at_low_priority, worker);
    pthread_attr_destroy(&attributes);
    return error == 0;
}

static void start_first(struct worker *worker)
{
    worker->has_started = true;
    worker->has_thread = start_thread(worker);
    if (!worker->has_thread)
        work(worker);
}

static void free_abandoned(struct job *job)
{
    if (job->discard)
        job->discard(job);
    free(job);
}

static void remove_first(struct worker *worker)
{
    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    struct job *job = worker->queue;
    worker->queue = job->next;
    worker->has_started = false;
    worker->has_thread = false;
    job->has_left_queue = true;
    if (job->abandoned)
        free_abandoned(job);
}

void worker_advance(struct worker *worker)
{
    while (worker->queue) {
        if (!worker->has_started)
            start_first(worker);
        if (!worker->queue->finished)
            return;
        remove_first(worker);
    }
}

/* The link that leads to `job`, or with NULL to the end of the queue. */
static struct job **link_to(struct worker *worker, const struct job *job)
{
    struct job **link = &worker->queue;
    while (*link && *link != job)
        link = &(*link)->next;
    return link;
}

void worker_submit(struct worker *worker, struct job *job, void (*run)(struct job *job))
{
    *job = (struct job){.run = run, .deadline = INFINITY};
    *link_to(worker, NULL) = job;
    worker_advance(worker);
}

bool worker_collect(struct worker *worker, struct job *job)
{
    worker_advance(worker);
    return job->has_left_queue;
}

void worker_abandon(struct worker *worker, struct job *job)
{
    if (job == worker->queue) {
        job->abandoned = true;
        return;
    }
    if (!job->has_left_queue)
        *link_to(worker, job) = job->next;
    free_abandoned(job);
}

void worker_stop(struct worker *worker)
{
    assert(!worker->queue || (worker->queue->abandoned && !worker->queue->next));
    if (worker->queue)
        remove_first(worker);
}

static double seconds_left(void *context)
{
    struct job *job = context;
    if (job->abandoned)
        return 0;
    return clock_seconds_until(&job->deadline);
}

struct budget job_budget(const struct worker *worker, struct job *job, uint64_t nodes,
                         size_t memory)
{
    if (worker->memory_limit > 0 && worker->memory_limit < memory)
        memory = worker->memory_limit;
    return (struct budget){
        .node_limit = nodes, .memory = memory, .seconds_left = seconds_left, .context = job};
}
