/* What a host adds: the screens that have to do with its other players. */
#ifndef UI_SCREENS_HOST_HOST_H
#define UI_SCREENS_HOST_HOST_H

#include "store/host/codes.h"
#include "ui/runtime/app.h"
#include "ui/widgets/widgets.h"

/* The menu that leads to the next four. */
void show_players(struct app *app);
void show_lobby(struct app *app);
void show_live_games(struct app *app);
void show_leaders(struct app *app);
void show_ssh_keys(struct app *app);

/* If these two fail, they leave a message for the player. The first joins the room. */
bool show_room(struct app *app, int64_t id);
/* Follows the games of the player of that name. */
bool show_watch(struct app *app, const char *name);

/* The player's own name is marked as that. */
void add_player_cell(struct lines *cells, enum tone tone, const char *name, bool is_own);
/* Whether a code was right. If not, it tells the player; `wrong` is marked with N_. */
bool check_guess(struct app *app, enum guess guess, const char *wrong);

#endif
