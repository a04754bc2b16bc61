/* A host's seats: one for each connection. A seat is a claim, and what is known of it lies in the
 * claims' file, so that keeping it up to date needs no transaction. */
#ifndef STORE_HOST_SEATS_H
#define STORE_HOST_SEATS_H

#include "store/store.h"

enum {
    MOST_SEATS = 100000,
    EVERYBODY = 0 /* in place of a player */
};

/* What a connection tells the others of itself. */
struct activity {
    int64_t last_input;  /* calendar milliseconds */
    int64_t game_id;     /* 0 unless it may be watched */
    int64_t clock_start; /* of that game, on the machine's own clock; 0 while it stands */
    int64_t watched;     /* a player; or 0 */
    char game[14];       /* its name; empty outside a game */
    bool is_paused, is_private;
};

struct seat {
    int64_t process, player;
    int64_t arrived; /* calendar milliseconds */
    struct activity activity;
    bool is_replaced;
};

/* Takes a seat for the store's player, until the process ends. If they have `most_each` already,
 * their oldest connection is ended. False if all `count` are taken. */
bool seat_take(struct store *store, int count, int most_each, int64_t now);

/* Cheap if nothing has changed. A player who gains or loses this watcher is nudged. */
void seat_describe(struct store *store, const struct activity *activity);
void seat_change_player(const struct store *store);
bool seat_was_replaced(const struct store *store);

/* Goes through the seats that others are in. Start with `*number` at 0. */
bool seats_next(const struct store *store, int *number, struct seat *seat);

/* Finds the player's seat that was used last, but prefers any with a game to those without. */
bool seats_find(const struct store *store, int64_t player, struct seat *found);
/* Counts the seats with input since that calendar time. It is quick, as it asks for no locks. */
int seats_count_active(const struct store *store, int64_t since);
int seats_count_watchers(const struct store *store);

/* Ends all the player's other connections, each of which saves its game. */
void seats_send_away(const struct store *store, int64_t player);

/* The same, and waits until they have gone. False if one is still there after some seconds. */
bool seats_clear(const struct store *store, int64_t player);

#endif
