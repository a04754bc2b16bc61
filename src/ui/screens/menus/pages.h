/* Progress and Your games are two pages, with their tabs on the top line. */
#ifndef UI_SCREENS_MENUS_PAGES_H
#define UI_SCREENS_MENUS_PAGES_H

#include "ui/runtime/app.h"

enum page {
    PAGE_PROGRESS,
    PAGE_GAMES
};

/* The whole top line. */
void pages_draw_tabs(struct canvas *canvas, enum page shown, const char *right);

/* Returns whether the command has put the other page in the screen's place. */
bool pages_turn(struct screen *screen, enum page shown, struct command command);

#endif
