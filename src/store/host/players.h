/* The players of a host. Each is known by one SSH key or more, and starts with a made-up name. A
 * store acts for one of them at a time. Times are calendar milliseconds. */
#ifndef STORE_HOST_PLAYERS_H
#define STORE_HOST_PLAYERS_H

#include "base/rng.h"
#include "base/text.h"
#include "store/store.h"

enum {
    NAME_WIDTH = 16, /* in cells */
    NAME_BYTES = 4 * NAME_WIDTH + 1,
};

struct player_summary {
    int64_t id;
    char name[NAME_BYTES];
    int64_t seen;
    bool is_banned, name_is_fixed;
};

/* Both make the key's owner the store's player. For a new key the first is false, and the second
 * makes a player with a made-up name. */
bool players_recognise(struct store *store, const char *key);
bool players_sign_in(struct store *store, const char *key, struct rng *rng);

bool players_find(struct store *store, int64_t id, struct player_summary *player);

/* Finds a name in any case. Returns 0 if nobody has it. */
int64_t players_named(struct store *store, const char *name);

/* In the order of their names. False if the store fails. */
bool players_each(struct store *store,
                  void (*visit)(void *context, const struct player_summary *player), void *context);

/* Adds the fingerprints of their keys, the first key first, with commas between them. */
bool players_add_fingerprints(struct store *store, int64_t id, struct text *out);

struct leader {
    char name[NAME_BYTES];
    int64_t player, game;
    int64_t result; /* a time or a score */
    int moves;
};

/* Each player's best, the best first. */
int players_leaderboard(struct store *store, const char *category, struct leader *entries,
                        int room);

/* Whether the game stands for its player on a leaderboard. */
bool players_is_best_game(struct store *store, int64_t player, int64_t game);

/* The rest are about the store's player. */

bool players_is_banned(struct store *store);
bool players_set_banned(struct store *store, bool is_banned);
void players_note_seen(struct store *store, int64_t now);

/* Asks `find_refusal` under the write lock, so that its answer still holds when the name changes.
 * With `for_good`, the player cannot change it again. Returns NULL, or why the name stays. */
const char *players_rename(struct store *store, const char *name, bool for_good,
                           const char *(*find_refusal)(struct store *store, const char *name,
                                                       bool for_good));

/* Inside a transaction: gives their keys and games to another player, and forgets them. A ban and a
 * fixed name go along. */
bool players_merge_into(struct store *store, int64_t player);

/* Erases them, their keys and their games. If that is cut short, they are left banned. */
bool players_remove(struct store *store);

#endif
