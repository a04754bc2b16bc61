/* Within a level, one deal can be far harder than another. So a fresh game chooses its seed by how
 * often random play wins the deal. The board that a seed gives stays as it is. */
#ifndef CORE_FAIR_H
#define CORE_FAIR_H

#include "base/rng.h"
#include "core/rules.h"

/* The limits are per cent of games. */
struct win_band {
    int least, most;
};

extern const struct win_band fair_bands[LEVEL_COUNT];

/* Returns the next of `seeds`, but for a plain Link-Up level the next whose deal is in its band. */
uint64_t fair_seed(const struct rules *rules, struct rng *seeds);

#endif
