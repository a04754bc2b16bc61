/* Runs slow jobs on another thread, so that no key waits for them. They run one at a time, in the
 * order in which they came. Only the main thread calls these functions. */
#ifndef PLAY_SERVICES_WORKER_H
#define PLAY_SERVICES_WORKER_H

#include "base/budget.h"
#include "system/allowance.h"

#include <pthread.h>
#include <stdatomic.h>

/* The first member of a job that was allocated with malloc. */
struct job {
    void (*run)(struct job *job);
    /* Frees what an abandoned job has made. Optional; set it after worker_submit. */
    void (*discard)(struct job *job);
    struct job *next;
    atomic_bool abandoned, finished;
    bool has_left_queue;
    double deadline;
};

struct worker {
    int wake_descriptor; /* gets a byte when a job ends; if negative, jobs run at once in place */
    double time_limit;   /* for each job, in seconds; 0 for none */
    size_t memory_limit; /* in bytes; 0 for none */
    /* For all jobs together. Only the job that runs touches these two. */
    struct allowance allowance;
    double rests_until;

    struct job *queue; /* the first is the one that runs */
    bool has_started, has_thread;
    pthread_t thread;
};

void worker_submit(struct worker *worker, struct job *job, void (*run)(struct job *job));

/* Starts the next job if one has ended. The other functions do this too. */
void worker_advance(struct worker *worker);

/* True once the job has finished; it is then the caller's to read and free. */
bool worker_collect(struct worker *worker, struct job *job);

/* Does not wait. The job is freed once it has stopped, and never runs if it has not begun. */
void worker_abandon(struct worker *worker, struct job *job);

/* Every job has been collected or abandoned. Waits for the one that may still be running. */
void worker_stop(struct worker *worker);

/* A budget that also ends when the job is abandoned. */
struct budget job_budget(const struct worker *worker, struct job *job, uint64_t nodes,
                         size_t memory);

#endif
