/* Each of these opens a screen on top of the others. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "ui/app.h"

void home_open(struct app *app);
void levels_open(struct app *app, enum puzzle puzzle);
void custom_open(struct app *app, struct rules rules);
void files_open(struct app *app);
void help_open(struct app *app, enum puzzle puzzle);
void preferences_open(struct app *app);
void games_open(struct app *app);
void progress_open(struct app *app);

/* Takes a copy of the game. */
bool replay_open(struct app *app, const struct game *game, bool as_review);

#endif
