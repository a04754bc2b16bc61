/* The results of speed runs. Each solve is stored with the averages that it ended, so that the
 * bests are one query away. */
#ifndef STORE_SOLVES_H
#define STORE_SOLVES_H

#include "core/solve_times.h"
#include "store/store.h"

/* The player's, at the size of these rules. Empty if they cannot be read. */
struct solve_times solves_load(struct store *store, const struct rules *rules, enum hands hands);

/* Stores the newest of `times`. `now` is calendar time. */
bool solves_add(struct store *store, const struct rules *rules, enum hands hands,
                const struct solve_times *times, int64_t now);

/* Those of the player's last solve, at any size. */
enum hands solves_last_hands(struct store *store);

#endif
