/* Each of these opens a screen on top of the others. */
#ifndef UI_SCREENS_MENUS_MENUS_H
#define UI_SCREENS_MENUS_MENUS_H

#include "store/codes.h"
#include "store/players.h"
#include "ui/runtime/app.h"

void home_open(struct app *app);
void levels_open(struct app *app, enum puzzle puzzle);
/* The rules serve until the player has made a custom game of that puzzle. */
void custom_open(struct app *app, struct rules rules);
void riddles_open(struct app *app);
void stages_open(struct app *app);
void daily_open(struct app *app, enum puzzle puzzle);
void preferences_open(struct app *app);
void games_open(struct app *app);
void progress_open(struct app *app);
void players_open(struct app *app);
void leaders_open(struct app *app);
/* `level` has the size of one. */
void rivals_open(struct app *app, struct rules level);
void live_games_open(struct app *app);
void lobby_open(struct app *app);
void ssh_keys_open(struct app *app);

/* These two choose a photo for a board with these rules. Once its crop is settled, the `chooser`
 * closes too, unless that is NULL. */
void files_open(struct app *app, const struct rules *rules);
bool cropper_open(struct app *app, const struct rules *rules, const char *name,
                  struct screen *chooser, struct problem *problem);

/* The texts are marked with N_. `accept` may refuse an answer, with a message. */
struct question {
    const char *title, *text;
    int width; /* no more than NAME_WIDTH */
    bool (*accept)(struct app *app, const char *answer);
};

void prompt_open(struct app *app, struct question question, const char *text);

/* Whether a code was right. If not, it tells the player; `wrong` is marked with N_. */
bool prompt_check_guess(struct app *app, enum guess guess, const char *wrong);

#endif
