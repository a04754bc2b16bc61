/* The menus. Each of these opens a screen on top of the others. */
#ifndef UI_SCREENS_MENUS_MENUS_H
#define UI_SCREENS_MENUS_MENUS_H

#include "ui/runtime/app.h"

void show_home(struct app *app);
void show_levels(struct app *app, enum puzzle puzzle);
/* The rules serve until the player has made a custom game of that puzzle. */
void show_custom(struct app *app, struct rules rules);
/* These step through the choices of a form. */
void change_shift(struct rules *rules, int step);
void change_shape(struct rules *rules, int step);
/* `level` has the size of one. */
void show_rivals(struct app *app, struct rules level);
void show_daily(struct app *app, enum puzzle puzzle);
void show_riddles(struct app *app);
void show_stages(struct app *app);
void show_settings(struct app *app);
void show_progress(struct app *app);
void show_games(struct app *app);
void show_solves(struct app *app);

/* Progress, Your games and Speed solves are pages, whose tabs take the whole top line. */
enum page {
    PAGE_PROGRESS,
    PAGE_GAMES,
    PAGE_SOLVES,
    PAGE_COUNT
};

/* Progress; but for a player who has only speed solves, those. */
void show_first_page(struct app *app);
void draw_page_tabs(struct canvas *canvas, enum page shown, const char *right);
/* Closes the screen of the page that is shown, and opens its neighbour. */
void turn_page(struct screen *screen, enum page shown, int step);

/* Goes on with a stored game. One that is part of a race goes on in its room. */
bool go_on_with(struct app *app, int64_t id);

#endif
