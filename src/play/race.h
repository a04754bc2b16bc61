/* One member's view of a race room, kept fresh by reading it often. */
#ifndef PLAY_RACE_H
#define PLAY_RACE_H

#include "play/services.h"
#include "store/rooms.h"

enum {
    RACE_COUNTDOWN_MS = 3000
};

struct race {
    struct room room; /* with an id of 0 there is no race */
    int64_t player;
    int64_t refresh_at;
};

/* Reads the room if that is due, and starts a round once everyone is ready. Returns when to call
 * again. */
int64_t race_refresh(struct race *race, struct services *services, int64_t now);

/* Never NULL: all zero until the room has been read. */
const struct racer *race_own_racer(const struct race *race);

/* Milliseconds since the round began; negative during its countdown. */
int64_t race_time(const struct race *race, const struct services *services, int64_t now);

/* The round has begun, and this player is in it and has not finished. */
bool race_is_on(const struct race *race, const struct services *services, int64_t now);

#endif
