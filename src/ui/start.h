/* Opens the screens that the command line asked for. */
#ifndef UI_START_H
#define UI_START_H

#include "ui/app.h"

/* Both run before the terminal is touched, so that a failure is one plain line. The second does the
 * first if need be. */
bool app_load_picture(struct app *app, struct problem *problem);
bool app_start(struct app *app, struct problem *problem);

#endif
