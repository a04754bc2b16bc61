#include "ui/worker.h"

#include "system/clock.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    NICENESS = 5,
    STACK_BYTES = 2 << 20 /* some systems give a thread too little for the searches */
};

static void *work(void *context)
{
    struct worker *worker = context;
    worker->job->run(worker->job);
    worker->job->finished = true;
    /* If the pipe is full, the loop is due to wake anyway. */
    return worker->wake_descriptor >= 0 && write(worker->wake_descriptor, "", 1) == 1 ? worker
                                                                                      : NULL;
}

static void *work_behind_the_keys(void *context)
{
#ifdef __linux__
    /* Only here does a priority belong to one thread. Failing to lower it costs nothing. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
    return work(context);
}

static bool start_thread(struct worker *worker)
{
    pthread_attr_t attributes;
    if (worker->wake_descriptor < 0 || pthread_attr_init(&attributes) != 0)
        return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&worker->thread, &attributes, work_behind_the_keys, worker) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static struct job *release(struct worker *worker)
{
    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    struct job *job = worker->job;
    worker->has_thread = false;
    worker->job = NULL;
    return job;
}

bool worker_is_idle(struct worker *worker)
{
    if (worker->job && worker->job->abandoned && worker->job->finished)
        free(release(worker));
    return !worker->job;
}

void worker_start(struct worker *worker, struct job *job, void (*run)(struct job *job))
{
    job->run = run;
    job->abandoned = false;
    job->finished = false;
    job->deadline = worker->time_limit > 0 ? clock_seconds() + worker->time_limit : 0;
    worker->job = job;
    worker->has_thread = start_thread(worker);
    if (!worker->has_thread)
        work(worker);
}

bool worker_collect(struct worker *worker, struct job *job)
{
    return job->finished && release(worker) == job;
}

void worker_abandon(struct job *job)
{
    job->abandoned = true;
}

void worker_stop(struct worker *worker)
{
    free(release(worker));
}

static double seconds_left(void *context)
{
    struct job *job = context;
    return job->abandoned ? 0 : job->deadline > 0 ? clock_seconds_until(&job->deadline) : INFINITY;
}

struct budget job_budget(const struct worker *worker, struct job *job, uint64_t nodes,
                         size_t memory)
{
    if (worker->memory_limit > 0 && worker->memory_limit < memory)
        memory = worker->memory_limit;
    return (struct budget){
        .node_limit = nodes, .memory = memory, .seconds_left = seconds_left, .context = job};
}
