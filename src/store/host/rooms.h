/* Race rooms. No process runs a room: its members read it often, and any of them starts the next
 * round. Times are calendar milliseconds. */
#ifndef STORE_HOST_ROOMS_H
#define STORE_HOST_ROOMS_H

#include "core/rules.h"
#include "store/host/codes.h"
#include "store/host/players.h"

enum {
    ROOM_MOST_RACERS = 6,
    /* People may come to wait for the next round while the computer has their places. */
    ROOM_MOST_PLACES = 2 * ROOM_MOST_RACERS - 1,
    ROOM_CODE_LENGTH = 4,
};

enum racer_type {
    RACER_PERSON,
    RACER_COMPUTER,
    RACER_GHOST
};

struct racer {
    enum racer_type type; /* only people are stored */
    int64_t player;       /* negative for the others */
    char name[NAME_BYTES];
    int64_t holder;      /* rises when one of their windows joins a room */
    int64_t ready_since; /* for the next round; 0 if they are not */
    bool gone;           /* by choice */
    bool present;        /* neither gone nor cut off */
    bool in_round;       /* and else waiting for the next */
    int64_t game;        /* 0 until it has begun */
    bool won;
    int percent, event_count;
    int64_t clock;
};

struct room {
    int64_t id;
    char code[ROOM_CODE_LENGTH + 1];
    struct rules rules; /* with the seed of this round */
    int round;          /* 0 before the first */
    int64_t starts;
    bool is_private;      /* found only by its code */
    int filler;           /* the strength of the computer that is to take the free places; or 0 */
    int rivals, strength; /* the places that it has in this round, and how strong it is */
    struct racer racers[ROOM_MOST_PLACES]; /* in no order until race_advance */
    int count;
};

/* These give a room's id, or 0. */
int64_t room_create(struct store *store, enum puzzle puzzle, int level, bool is_private,
                    struct rng *rng, int64_t now);
int64_t room_of_player(struct store *store);
int64_t room_of_game(struct store *store, int64_t game);

enum guess room_with_code(struct store *store, const char *code, int64_t now, int64_t *id);

/* The newest rooms that have somebody in them and a free place. Returns how many it stored. */
int rooms_open(struct store *store, struct room *rooms, int capacity);

bool room_read(struct store *store, int64_t id, struct room *room);
/* Brings only the progress of the room's games up to date, at a fraction of the cost. */
void room_read_progress(struct store *store, struct room *room);
const struct racer *room_find_racer(const struct room *room, int64_t player);
int room_count_present(const struct room *room);

/* Also leaves any other room. Returns the racer's `holder`; 0 if the room is full, or has gone. */
int64_t room_join(struct store *store, int64_t id);
/* Without `for_good`, the player keeps their place, as when a line drops. */
void room_leave(struct store *store, int64_t id, bool for_good);

bool room_set_ready(struct store *store, int64_t id, int64_t since);
bool room_set_filler(struct store *store, int64_t id, int strength);
bool room_set_game(struct store *store, const struct room *room, int64_t game);
/* Whether the game is in a round that the player could still win too. */
bool room_shares_round(struct store *store, int64_t game);
/* Takes the game out of its race, if it is in one, so that winning it counts for nothing there. */
bool room_forfeit(struct store *store, int64_t game);

/* Starts a round for those who are ready, if its time has come. That is asked under the write lock,
 * because the other members try at the same moment. */
bool room_start_round(struct store *store, const struct room *room,
                      int64_t (*start_time)(const struct room *room), int64_t now, uint64_t seed,
                      int countdown_ms);

#endif
