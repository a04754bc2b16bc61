/* Keeps a host's database fair and within bounds. Whenever a result goes, the player's bests are
 * worked out again in the same transaction. */
#ifndef STORE_UPKEEP_H
#define STORE_UPKEEP_H

#include "store/store.h"

/* What one player may keep. A game of level 2 has some fifty to two hundred events. */
enum {
    MOST_GAMES_A_PLAYER = 10000,
    MOST_EVENTS_A_PLAYER = 2000000,
};

/* These two are for use inside a transaction. The game has no result. */
bool upkeep_delete_game(struct store *store, int64_t id);

/* Before a new game: if the player is at a limit, deletes their oldest, the unranked first. */
bool upkeep_make_room(struct store *store);

/* Deletes one of the player's own, whose next best then takes its place. */
bool upkeep_forget_game(struct store *store, int64_t id);

/* Takes away its rank for good, even if the game is still being played. */
bool upkeep_unrank(struct store *store, int64_t id, int64_t player);

/* Deletes the games untouched since that calendar time that are neither ranked, nor open, nor their
 * player's latest. Returns how many, or -1. */
int upkeep_prune(struct store *store, int64_t before);

bool upkeep_back_up(struct store *store, const char *path);

#endif
