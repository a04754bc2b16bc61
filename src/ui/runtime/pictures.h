/* Which picture a sliding game gets. */
#ifndef UI_RUNTIME_PICTURES_H
#define UI_RUNTIME_PICTURES_H

#include "ui/board/view.h"
#include "ui/runtime/app.h"

/* As picture_open, but on a host it refuses every file, since those are not the player's. */
bool open_for_player(const struct app *app, const char *name, struct picture *picture,
                     struct problem *problem);

/* Makes it the picture of every sliding game from now on. On failure nothing changes. */
bool choose_picture(struct app *app, const char *name, struct problem *problem);
/* The same for one that is open. It is taken over, and left empty. */
void adopt_picture(struct app *app, struct picture *picture);

/* A size that is no level has the level 0, and gets the picture of level 2. */
const char *picture_of_level(int level);
/* The player's chosen picture, or else the level's. */
const char *picture_name_for(const struct app *app, int level);
/* A picture on the command line takes the place of the one that a game was stored with. */
const char *picture_name_in_place_of(const struct app *app, const char *stored);
struct artwork artwork_for(const struct app *app, int level);

/* Opens a picture for a game to keep. One that cannot be read gives numbers, and a message. */
void fetch_picture(struct app *app, const char *name, struct picture *picture);
/* Starts a view afresh for that game. A picture that it has already is not read again. */
void start_view_with(struct app *app, struct view *view, const struct game *game,
                     const char *picture_name);

#endif
