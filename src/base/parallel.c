#include "base/parallel.h"

#include <pthread.h>

struct call {
    void (*work)(void *context);
    void *context;
};

static void *make_call(void *context)
{
    const struct call *call = context;
    call->work(call->context);
    return NULL;
}

void run_both(void (*work)(void *context), void *first, void *second, bool two_threads)
{
    struct call call = {work, second};
    pthread_t thread;
    bool started = two_threads && pthread_create(&thread, NULL, make_call, &call) == 0;
    work(first);
    if (started)
        pthread_join(thread, NULL);
    else
        work(second);
}
