/* Each of these opens a screen on top of the others. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "store/players.h"
#include "ui/app.h"

void home_open(struct app *app);
void levels_open(struct app *app, enum puzzle puzzle);
void custom_open(struct app *app, struct rules rules);
void files_open(struct app *app);
void help_open(struct app *app, enum puzzle puzzle, bool is_arcade);
void preferences_open(struct app *app);
void games_open(struct app *app);
void progress_open(struct app *app);

void lessons_open(struct app *app, enum puzzle puzzle);
void leaders_open(struct app *app);
void lobby_open(struct app *app);

/* Joins the room. */
bool room_open(struct app *app, int64_t id);

/* The texts are marked with N_. `accept` may refuse an answer, with a message. */
struct question {
    const char *title, *text;
    int width; /* no more than NAME_WIDTH */
    bool (*accept)(struct app *app, const char *answer);
};

void prompt_open(struct app *app, struct question question, const char *text);

/* Takes a copy of the game. */
bool replay_open(struct app *app, const struct game *game, bool as_review);

#endif
