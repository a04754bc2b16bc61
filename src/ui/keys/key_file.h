/* The player's own keys: a line an action, as in `undo = z Backspace`. */
#ifndef UI_KEYS_KEY_FILE_H
#define UI_KEYS_KEY_FILE_H

#include "base/problem.h"

/* Rebinds what the file says, if it is there. A bad line is handed to `complain`, and changes
 * nothing. */
void key_file_read(const char *path, void (*complain)(void *context, const struct problem *problem),
                   void *context);

#endif
