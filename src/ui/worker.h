/* Runs one solver job at a time on another thread, so that no key waits for it. */
#ifndef UI_WORKER_H
#define UI_WORKER_H

#include "base/budget.h"

#include <pthread.h>
#include <stdatomic.h>

/* The first member of a job that was allocated with malloc. */
struct job {
    void (*run)(struct job *job);
    atomic_bool abandoned, finished;
    double deadline; /* 0 for none */
};

struct worker {
    int wake_descriptor; /* gets a byte when a job ends; if negative, jobs run at once in place */
    double time_limit;   /* for each job, in seconds; 0 for none */
    size_t memory_limit; /* in bytes; 0 for none */
    struct job *job;
    pthread_t thread;
    bool has_thread;
};

bool worker_is_idle(struct worker *worker);

/* The worker is idle. */
void worker_start(struct worker *worker, struct job *job, void (*run)(struct job *job));

/* True once the job has finished; it is then the caller's to read and free. */
bool worker_collect(struct worker *worker, struct job *job);

/* Does not wait. The worker frees the job when it has stopped. */
void worker_abandon(struct job *job);

/* Waits for an abandoned job to stop. */
void worker_stop(struct worker *worker);

/* A budget that also ends when the job is abandoned. */
struct budget job_budget(const struct worker *worker, struct job *job, uint64_t nodes,
                         size_t memory);

#endif
