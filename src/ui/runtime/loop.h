/* Joins the app to the real terminal, clock and signals. Each turn ticks the app, sends a frame if
 * the line has room for one, and sleeps in poll until input, a signal or the time to wake. */
#ifndef UI_RUNTIME_LOOP_H
#define UI_RUNTIME_LOOP_H

#include "ui/runtime/app.h"

/* Both run before the terminal is touched, so that a failure is one plain line. */
struct opening_steps {
    /* This runs before it is even examined, so that bad input is named also without a terminal. */
    bool (*check_input)(struct app *app, struct problem *problem);
    bool (*open_screens)(struct app *app, struct problem *problem);
};

/* Returns the exit status. */
int loop_run(const struct launch *launch, struct opening_steps steps);

#endif
