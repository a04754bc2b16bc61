/* Opens the screens that the command line asked for. */
#ifndef UI_START_H
#define UI_START_H

#include "ui/app.h"

/* Runs before the terminal is touched, so that a failure is one plain line. */
bool app_start(struct app *app, struct problem *problem);

#endif
