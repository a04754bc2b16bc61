/* Removing games. They all go through removal_remove, which knows what must stay. */
#ifndef STORE_REMOVAL_H
#define STORE_REMOVAL_H

#include "core/solve_times.h"
#include "store/store.h"

/* What one player of a host may keep. A game of level 2 has some fifty to two hundred events. */
enum {
    MOST_GAMES_A_PLAYER = 10000,
    MOST_EVENTS_A_PLAYER = 2000000,
    MOST_SOLVES_A_CATEGORY = 1000, /* besides those that hold a best */
};

struct removal {
    enum {
        REMOVAL_BY_PLAYER,  /* who may give a result up; their next best then takes its place */
        REMOVAL_BY_UPKEEP,  /* which changes no result */
        REMOVAL_WITH_PLAYER /* whose results are about to be forgotten too */
    } cause;
    int today;      /* for the player */
    int64_t before; /* upkeep spares what has been touched since this calendar time */
};

/* For use inside a transaction. False if the store fails. Otherwise `*refusal` is NULL if the game
 * has gone, or a sentence on why it stays. Those that a player can meet are marked with N_. */
bool removal_remove(struct store *store, int64_t id, struct removal removal, const char **refusal);

/* Deletes one of the player's own. Returns NULL, or why it stays. */
const char *removal_delete_own(struct store *store, int64_t id, int today);
/* The same for a speed solve, with its game if it has one. */
const char *removal_delete_solve(struct store *store, int64_t id);

/* For use inside a transaction: removes the player's solves that are beyond a host's limit. */
bool removal_trim_solves(struct store *store, struct solve_category category);

/* The rest work in short steps, and return how many games they removed, or -1. */

/* If the player is at a limit, removes their oldest until they are not: first the games of speed
 * solves, whose results stay, and then the unranked. */
int removal_make_room(struct store *store);
/* Removes everybody's unranked games that are untouched since that calendar time. */
int removal_prune(struct store *store, int64_t before);
/* Removes all the player's games but those that are open. */
int removal_clear_player(struct store *store);

/* Shrinks the file by the room that games have left. False if the store fails. A large database
 * from before version 3 has to be rebuilt for that once, which is left undone while anybody is
 * connected: `*bytes_left` is then what stays. */
bool removal_give_space_back(struct store *store, int64_t *bytes_left);

#endif
