/* One member's view of a race room, kept fresh by reading it often. */
#ifndef PLAY_RACE_H
#define PLAY_RACE_H

#include "play/services.h"
#include "store/rooms.h"

enum {
    RACE_COUNTDOWN_MS = 3000,
    RACE_LAST_CALL_MS = 15000, /* for the others, once two are ready */
};

struct race {
    struct room room; /* with an id of 0 there is no race */
    int64_t player, holder;
    int64_t refresh_at;
};

/* Takes the player's place in the room, from any other window of theirs too. */
bool race_join(struct race *race, struct store *store, int64_t room);

/* A later window has taken this one's place. */
bool race_is_taken_over(const struct race *race);

void race_set_ready(const struct race *race, struct services *services, bool ready, int64_t now);

/* The calendar time at which the next round's countdown begins; NEVER until two are ready. */
int64_t race_next_round_at(const struct room *room);

/* Reads the room if that is due, and starts a round when its time has come. Returns when to call
 * again. */
int64_t race_refresh(struct race *race, struct services *services, int64_t now);

/* Never NULL: all zero until the room has been read. */
const struct racer *race_own_racer(const struct race *race);

/* Milliseconds since the round began; negative during its countdown. */
int64_t race_time(const struct race *race, const struct services *services, int64_t now);

/* The round has begun, and this player is in it and has not finished. */
bool race_is_on(const struct race *race, const struct services *services, int64_t now);

#endif
