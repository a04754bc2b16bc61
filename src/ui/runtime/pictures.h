/* Which picture a sliding game gets. */
#ifndef UI_RUNTIME_PICTURES_H
#define UI_RUNTIME_PICTURES_H

#include "ui/runtime/app.h"

/* Makes it the picture of every sliding game from now on. On failure nothing changes. */
bool choose_picture(struct app *app, const char *name, struct problem *problem);

/* The player's chosen picture, or else that of the level, or of level 2 for 0. */
const char *picture_name_for(const struct app *app, int level);
struct artwork artwork_for(const struct app *app, int level);

/* For a game to keep. One that cannot be read gives numbers, and a message. */
void fetch_picture(struct app *app, const char *name, struct picture *picture);

#endif
