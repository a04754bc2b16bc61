/* Which of their stored games a player may delete. */
#ifndef PLAY_DELETING_H
#define PLAY_DELETING_H

#include "play/services.h"
#include "store/history.h"

/* Returns NULL, or a sentence on why the game stays. */
const char *delete_own_game(struct services *services, const struct game_summary *game,
                            int64_t now);

#endif
