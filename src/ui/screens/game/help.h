/* The help: a paragraph and a list of keys. Pressing or clicking one closes the help and uses it.
 */
#ifndef UI_SCREENS_GAME_HELP_H
#define UI_SCREENS_GAME_HELP_H

#include "ui/runtime/app.h"
#include "ui/widgets/widgets.h"

/* The texts are translated already. `keys` ends with ACTION_NONE; a word in it takes the place of
 * the keymap's help. */
void help_open(struct app *app, const char *title, const char *paragraph, const struct hint *keys);

/* Copies the hints whose keys do something in such a game, and the one that ends the list. */
void keep_offered(struct hint *kept, const struct hint *hints, const struct mode *mode,
                  enum puzzle puzzle);

#endif
