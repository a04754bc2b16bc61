/* Choosing a photo, and the part of it that the tiles show, for a board with these rules. */
#ifndef UI_SCREENS_PHOTO_PHOTO_H
#define UI_SCREENS_PHOTO_PHOTO_H

#include "ui/runtime/app.h"

void show_files(struct app *app, const struct rules *rules);
/* Once the crop is settled, the `chooser` closes too, unless that is NULL. */
bool show_cropper(struct app *app, const struct rules *rules, const char *name,
                  struct screen *chooser, struct problem *problem);

#endif
