/* The pictures on the home screen. */
#ifndef UI_SCREENS_MENUS_CARDS_H
#define UI_SCREENS_MENUS_CARDS_H

#include "ui/widgets/display.h"

enum {
    LOGO_HEIGHT = 4
};

/* In the middle of `area`; twice the size if that is twice LOGO_HEIGHT. */
void draw_logo(struct canvas *canvas, struct rect area);

void draw_link_artwork(struct display *display, struct rect area);

void draw_slide_artwork(struct canvas *canvas, struct rect area);

#endif
