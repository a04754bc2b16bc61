/* Finding the player's games. An id of 0 means that there is none. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "core/game.h"
#include "store/store.h"

struct game_summary {
    int64_t id;
    struct rules rules; /* the game, size, shift and day */
    enum game_status status;
    bool over, ranked;
    int moves, aids, score;
    int64_t clock, touched;
};

/* Newest first, passing over `skip`. Returns how many it stored, or -1. With `before` above 0, only
 * games of lower ids are counted. */
int history_list(struct store *store, int64_t before, int skip, struct game_summary *games,
                 int room);
int history_count(struct store *store);

/* False unless it is the player's own. */
bool history_find(struct store *store, int64_t id, struct game_summary *game);

/* The most recently played. */
int64_t history_last(struct store *store);
int64_t history_last_unfinished(struct store *store);

/* The player's first attempt at a daily board. */
int64_t history_daily(struct store *store, enum puzzle puzzle, int day);

/* Days in a row with a daily board won, up to today or yesterday. */
int history_streak(struct store *store, int today);

#endif
