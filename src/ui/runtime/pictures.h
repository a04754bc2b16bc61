/* Which picture a sliding game gets. */
#ifndef UI_RUNTIME_PICTURES_H
#define UI_RUNTIME_PICTURES_H

#include "ui/runtime/app.h"

/* As picture_open, but on a host it refuses every file, since those are not the player's. */
bool open_for_player(const struct app *app, const char *name, struct picture *picture,
                     struct problem *problem);

/* Makes it the picture of every sliding game from now on. On failure nothing changes. */
bool choose_picture(struct app *app, const char *name, struct problem *problem);
/* The same for one that is open. It is taken over, and left empty. */
void adopt_picture(struct app *app, struct picture *picture);

/* The player's chosen picture, or else that of the level, or of level 2 for 0. */
const char *picture_name_for(const struct app *app, int level);
/* A picture on the command line takes the place of the one that a game was stored with. */
const char *picture_name_in_place_of(const struct app *app, const char *stored);
struct artwork artwork_for(const struct app *app, int level);

/* For a game to keep. One that cannot be read gives numbers, and a message. */
void fetch_picture(struct app *app, const char *name, struct picture *picture);

#endif
