/* The other boards of a race, each with the mover that plays it. */
#ifndef PLAY_RACE_OPPONENTS_H
#define PLAY_RACE_OPPONENTS_H

#include "play/movers/ghost.h"
#include "play/movers/rival.h"
#include "store/host/rooms.h"

struct opponent {
    int64_t player;
    struct game game;
    struct mover *mover; /* one of the next two; NULL while there is nothing to follow */
    struct rival rival;
    struct ghost ghost;
    int64_t split_times[101]; /* of a ghost */
};

/* Start from {0}. */
struct opponents {
    struct opponent *each[ROOM_MOST_RACERS];
    int count, round;
};

/* Brings the racer's board up to `time`, and returns when it next moves. The computer and a ghost
 * also get their figures here. `dealt` may be NULL where the room's rules deal it. */
int64_t opponents_advance(struct opponents *opponents, struct store *store, const struct room *room,
                          const union board *dealt, struct racer *racer, int64_t time);

/* NULL until that racer has been advanced. */
struct opponent *opponents_find(const struct opponents *opponents, int64_t player);

/* By how many milliseconds the player is ahead of a ghost; negative if behind. */
int64_t opponent_lead_over(const struct opponent *ghost, int percent, int64_t time);

void opponents_free(struct opponents *opponents);

#endif
