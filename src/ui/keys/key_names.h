/* How keys are written, on screen and in the player's file. */
#ifndef UI_KEYS_KEY_NAMES_H
#define UI_KEYS_KEY_NAMES_H

#include "ui/keys/keymap.h"

/* 0 if there is no such key. */
uint32_t key_named(const char *name);

/* The rest return `buffer`. */

/* Of the action's first key. */
char *key_name(char buffer[KEY_NAME_BYTES], enum action action);

/* A message that names keys by their actions, as in "Undo with {undo}.", with the keys put in. */
char *with_keys(char *buffer, size_t size, const char *message);

/* What the help says of an action, with any other keys that are worth a mention. */
char *key_help(char *buffer, size_t size, enum action action);

#endif
