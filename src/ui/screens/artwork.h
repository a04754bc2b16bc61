/* The pictures on the home screen. */
#ifndef UI_SCREENS_ARTWORK_H
#define UI_SCREENS_ARTWORK_H

#include "ui/app.h"

enum {
    LOGO_HEIGHT = 4
};

/* In the middle of `area`; twice the size if that is twice LOGO_HEIGHT. */
void draw_logo(struct canvas *canvas, struct rect area);

void draw_link_artwork(struct app *app, struct rect area);

/* `image` keeps the picture between calls. */
void draw_slide_artwork(struct canvas *canvas, struct rect area, struct image *image);

#endif
