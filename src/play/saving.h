/* When a game in play is stored. For play.c. */
#ifndef PLAY_SAVING_H
#define PLAY_SAVING_H

#include "play/play.h"

/* Stores the game now, and once it is over looks up how it compares. On a host it waits only
 * briefly for another writer, and on a crowded one not at all: a game in play is then put off to a
 * later call. */
void saving_store(struct play *play, int64_t now);

/* Stores it if the store lacks anything that is worth a write. */
void saving_catch_up(struct play *play, int64_t now);

/* When to call that again; NEVER unless something has been put off. */
int64_t saving_retry_at(const struct play *play, int64_t now);

/* For the last time. A failure is noted in the services, to be told on the way out. */
void saving_finish(struct play *play, int64_t now);

#endif
