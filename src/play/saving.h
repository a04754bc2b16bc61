/* When a game in play is stored. Each event is stored at once, and a running clock now and then. On
 * a host, a write waits only briefly for another writer, and on a crowded one not at all: it is
 * then put off to a later call, for three seconds at most. A speed solve is withheld until it has
 * ended, so that no key in it waits for the disk. */
#ifndef PLAY_SAVING_H
#define PLAY_SAVING_H

#include "play/game_clock.h"
#include "store/results.h"
#include "store/saves.h"

/* How a game compares with the player's others. It is looked up once the game is over. */
struct standing {
    struct results results; /* of its category */
    struct rival_score against_rival;
    int streak; /* after a daily game */
};

struct saving {
    struct services *services;
    struct save save;
    char picture[PATH_MAX];
    bool is_withheld; /* nothing is stored while this is set */
    bool has_tried, is_unsaved;
    int64_t put_off_since; /* while it waits for a turn, and else 0 */
    struct standing standing;
};

void saving_begin(struct saving *saving, struct services *services,
                  const struct opened_game *opened);
/* Whether the store lacks anything that is worth a write. */
bool saving_is_behind(const struct saving *saving, const struct game *game,
                      const struct game_clock *clock);
/* Returns whether the game has been stored now. */
bool saving_store(struct saving *saving, const struct game *game, const struct game_clock *clock,
                  int64_t now);
/* When to call that again; NEVER unless something has been put off. */
int64_t saving_retry_at(const struct saving *saving, int64_t now);
/* Stores the game for the last time, and lets go of it. A failure is noted in the services, to be
 * told on the way out. Returns its id, or 0. */
int64_t saving_finish(struct saving *saving, const struct game *game,
                      const struct game_clock *clock, int64_t now);
/* Deletes the game instead. */
void saving_discard(struct saving *saving);

#endif
