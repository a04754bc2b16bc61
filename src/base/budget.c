#include "base/budget.h"

#include <math.h>

enum {
    NODES_BETWEEN_CHECKS = 512
};

bool budget_check(struct budget *budget)
{
    if (budget->spent || budget->nodes >= budget->node_limit || budget_seconds_left(budget) <= 0) {
        budget->spent = true;
        budget->next_check = 0;
        return false;
    }
    budget->next_check = budget->nodes + NODES_BETWEEN_CHECKS;
    return true;
}

struct budget budget_part(const struct budget *whole, uint64_t nodes)
{
    uint64_t left = whole->nodes < whole->node_limit ? whole->node_limit - whole->nodes : 0;
    return (struct budget){.node_limit = nodes < left ? nodes : left,
                           .memory = whole->memory,
                           .seconds_left = whole->seconds_left,
                           .context = whole->context};
}

double budget_seconds_left(const struct budget *budget)
{
    return budget->seconds_left ? budget->seconds_left(budget->context) : INFINITY;
}
