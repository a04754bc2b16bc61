/* A small picture of what some rules would deal. */
#ifndef UI_SCREENS_PREVIEW_H
#define UI_SCREENS_PREVIEW_H

#include "ui/app.h"

/* Start from {0}. */
struct preview {
    char picture[PATH_MAX];
    struct image image;
};

void preview_free(struct preview *preview);

/* `picture` is built in, or is the app's. */
void draw_preview(struct preview *preview, struct app *app, struct rect area,
                  const struct rules *rules, const char *picture);

/* A row of sample tiles. Each is four cells wide and two high. */
void draw_tile_samples(struct canvas *canvas, struct rect area, enum tile_set set);

#endif
