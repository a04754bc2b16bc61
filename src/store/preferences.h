/* The player's settings, stored by name. */
#ifndef STORE_PREFERENCES_H
#define STORE_PREFERENCES_H

#include "core/settings.h"
#include "store/store.h"

/* Overwrites those that are stored. */
void preferences_load(struct store *store, struct settings *settings);
bool preferences_save(struct store *store, enum setting setting, int value);

#endif
