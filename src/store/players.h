/* The players of a host. */
#ifndef STORE_PLAYERS_H
#define STORE_PLAYERS_H

#include "base/rng.h"
#include "store/store.h"

enum {
    NAME_WIDTH = 16, /* in cells */
    NAME_BYTES = 4 * NAME_WIDTH + 1,
};

/* False if all the seats are taken. A seat is held until the process ends. */
bool players_take_seat(const struct store *store, int seats);

/* Makes the key's owner the store's player; a new key gets a made-up name. */
bool players_sign_in(struct store *store, const char *key, struct rng *rng);

/* Returns `name`. */
char *players_own_name(struct store *store, char name[NAME_BYTES]);

/* False if somebody else has the name, whatever its case, or the store fails. */
bool players_rename(struct store *store, const char *name);

#endif
