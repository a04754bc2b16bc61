/* How keys are written. One table of names serves the screens and the player's own file, which has
 * a line for each action that it rebinds, as in `undo = z Backspace`. */
#ifndef UI_KEYS_KEY_NAMES_H
#define UI_KEYS_KEY_NAMES_H

#include "base/problem.h"
#include "ui/keys/keymap.h"

/* Rebinds what the file says, if it is there. A bad line is handed to `complain`, and changes
 * nothing. */
void key_file_read(const char *path, void (*complain)(void *context, const struct problem *problem),
                   void *context);

/* The rest return `buffer`. */

/* Names the action's first key. The name is empty if it has none. */
char *key_name(char buffer[KEY_NAME_BYTES], enum action action);

/* A message that names keys by their actions, as in "Undo with {undo}.", with the keys put in. A
 * clause that names an action with no key is left out. */
char *with_keys(char *buffer, size_t size, const char *message);

/* What the help says of an action, with any other keys that are worth a mention. */
char *key_help(char *buffer, size_t size, enum action action);

#endif
