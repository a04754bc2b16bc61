/* Ways into a game. A failure leaves a message for the player, and no new screen. */
#ifndef UI_PLAY_OPEN_H
#define UI_PLAY_OPEN_H

#include "store/rooms.h"
#include "ui/app.h"

/* Deals by the rules; with the origin ORIGIN_FRESH, from a new seed. */
bool play_new(struct app *app, struct rules rules);

/* The game that the command line describes. */
bool play_launched(struct app *app);

/* Today's board: the player's unfinished attempt if there is one. */
bool play_daily(struct app *app, enum puzzle puzzle);

/* Goes on with the stored game `id`, or with 0 begins this round's. `room` outlives the screen. */
void play_race(struct app *app, const struct room *room, int64_t id);

/* A game that is part of a race goes on in its room. */
bool play_stored(struct app *app, int64_t id);
bool watch_stored(struct app *app, int64_t id, bool as_review);

/* Starts auto-solve, if the top screen is a game that allows it. */
void play_start_solving(struct app *app);

/* The player's chosen picture, or else that of the level, or of level 2 for 0. */
const char *picture_name_for(const struct app *app, int level);

/* Makes it the app's picture. One that cannot be read gives numbers, and a message. */
void use_picture(struct app *app, const char *name);

/* For the play screen's own use. */
bool start_game(struct app *app, const struct rules *rules, const union board *board,
                struct game *game);
bool deal_game(struct app *app, struct rules rules, struct game *game);

#endif
