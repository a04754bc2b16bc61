/* Which names a host's players may have. Others see them, so a name must show as itself, and must
 * not pass for another. */
#ifndef PLAY_PLAYER_NAMES_H
#define PLAY_PLAYER_NAMES_H

#include "store/host/players.h"

/* Whether a character may follow `last` in a name. At its start, `last` is a space. */
bool name_may_go_on(uint32_t last, uint32_t character);

/* Renames the store's player. Returns NULL, or a sentence marked with N_ that says why not. The
 * administrator may also give a reserved name, and the player then cannot change it. */
const char *name_change(struct store *store, const char *name, bool by_administrator);

#endif
