/* The player's settings. They are stored by name, so their order in the code is free to change. */
#ifndef STORE_PREFERENCES_H
#define STORE_PREFERENCES_H

#include "core/rules.h"
#include "core/settings.h"
#include "store/store.h"

#include <limits.h>

/* Overwrites those that are stored. */
void preferences_load(struct store *store, struct settings *settings);
bool preferences_save(struct store *store, enum setting setting, int value);

/* Remembers that the player has been told something. True unless that value was the last one. */
bool preferences_note(struct store *store, const char *name, const char *value);

/* Where the player left a puzzle's menu, or its lesson. */
enum bookmark {
    BOOKMARK_LEVEL,
    BOOKMARK_LESSON_STAGE,
    BOOKMARK_COUNT
};

/* 0 if none is stored. The caller checks its range. */
int preferences_load_bookmark(struct store *store, enum bookmark bookmark, enum puzzle puzzle);
bool preferences_save_bookmark(struct store *store, enum bookmark bookmark, enum puzzle puzzle,
                               int number);

/* The menus in which rules are set. */
enum form {
    FORM_CUSTOM,
    FORM_RACE,
    FORM_COUNT
};

/* What was last set there for the rules' puzzle. If nothing that can be dealt is stored, the rules
 * stay as they are. `picture` is empty for the board's own, and in Link-Up. */
void preferences_load_form(struct store *store, enum form form, struct rules *rules,
                           char picture[PATH_MAX]);
bool preferences_save_form(struct store *store, enum form form, const struct rules *rules,
                           const char *picture);

#endif
