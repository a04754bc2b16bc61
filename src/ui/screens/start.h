/* Opens the screens that the command line asked for. */
#ifndef UI_SCREENS_START_H
#define UI_SCREENS_START_H

#include "ui/runtime/app.h"

/* On the real terminal. Returns the exit status. */
int ui_run(const struct launch *launch);

/* In an app that somebody else drives. */
bool app_start(struct app *app, struct problem *problem);

#endif
