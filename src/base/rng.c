#include "base/rng.h"

struct rng rng_seeded(uint64_t seed)
{
    return (struct rng){rng_mix(seed)};
}

uint64_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return rng_mix(rng->state);
}

int rng_below(struct rng *rng, int bound)
{
    if (bound <= 1)
        return 0;
    uint64_t range = (uint64_t)bound;
    /* Values past the last whole multiple of the range would favour small results. */
    uint64_t fair_limit = UINT64_MAX - UINT64_MAX % range;
    uint64_t value = rng_next(rng);
    while (value >= fair_limit)
        value = rng_next(rng);
    return (int)(value % range);
}

void rng_shuffle(struct rng *rng, uint8_t *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int chosen = rng_below(rng, last + 1);
        uint8_t item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
