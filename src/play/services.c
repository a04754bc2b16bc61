#include "play/services.h"

#include "base/numbers.h"

enum {
    HOSTED_SOLVER_BYTES = 7 << 20, /* and a little for the thread itself */
    HOSTED_SOLVER_SECONDS = 3,
};

void services_start(struct services *services, uint64_t entropy, int wake_descriptor)
{
    *services = (struct services){.store = NO_STORE,
                                  .solvers.worker.wake_descriptor = wake_descriptor,
                                  .line.heard_at = NEVER,
                                  .seeds = rng_seeded(entropy)};
}

void services_free(struct services *services)
{
    worker_stop(&services->solvers.worker);
    store_close(&services->store);
    pattern_files_unmap(&services->solvers.pattern_files);
    link_memory_free(&services->solvers.link);
    slide_solver_free(&services->solvers.slide);
}

void services_share_host(struct services *services)
{
    struct solvers *solvers = &services->solvers;
    solvers->worker.memory_limit = HOSTED_SOLVER_BYTES;
    solvers->worker.time_limit = HOSTED_SOLVER_SECONDS;
    solvers->worker.allowance = (struct allowance){.share = 0.2, .burst_seconds = 10};
    solvers->pattern_files.store = &services->store;
    solvers->slide = (struct slide_solver){.one_thread = true,
                                           .fetch_tables = pattern_files_fetch,
                                           .context = &solvers->pattern_files};
}
