/* What a solver may spend. A limit in nodes gives the same answer on every machine. A limit in time
 * comes from the caller as a function, so that the solvers need no clock. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BUDGET_UNLIMITED UINT64_MAX

struct budget {
    uint64_t node_limit;
    size_t memory; /* bytes of working memory */
    /* Optional. Zero or less stops the search, so it also cancels. Any thread may call it. */
    double (*seconds_left)(void *context);
    void *context;

    uint64_t nodes;
    uint64_t next_check;
    bool spent;
};

/* Looks at the limit and the time now. False once either has run out. */
bool budget_check(struct budget *budget);

/* Counts work done. False once the budget has run out. */
static inline bool budget_spend(struct budget *budget, uint64_t nodes)
{
    budget->nodes += nodes;
    return budget->nodes < budget->next_check || budget_check(budget);
}

/* INFINITY when time is no limit. */
double budget_seconds_left(const struct budget *budget);

/* Makes a budget of at most `nodes` out of `whole`. Spend its nodes from `whole` afterwards. */
struct budget budget_part(const struct budget *whole, uint64_t nodes);

#endif
