/* The mover that plays a stored game at its own times: one that is over, to be raced, or one that
 * is still being played, to be watched. `now` is that game's clock. */
#ifndef PLAY_MOVERS_GHOST_H
#define PLAY_MOVERS_GHOST_H

#include "play/movers/mover.h"
#include "store/saves.h"

/* As a `now`: whatever has been stored. */
#define GHOST_LIVE NEVER

struct ghost {
    struct mover mover;
    int64_t id;
    struct game whole; /* as far as it has been read */
};

/* On failure there is nothing to free. `picture` may be NULL. */
bool ghost_start(struct ghost *ghost, struct store *store, int64_t id, char picture[PATH_MAX]);
void ghost_read_on(struct ghost *ghost, struct store *store);
void ghost_free(struct ghost *ghost);

/* Fills in when it first had each percentage done. False when out of memory. */
bool ghost_split_times(const struct ghost *ghost, int64_t times[101]);

#endif
