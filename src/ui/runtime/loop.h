/* Joins the app to the real terminal, clock and signals. */
#ifndef UI_RUNTIME_LOOP_H
#define UI_RUNTIME_LOOP_H

#include "ui/runtime/app.h"

/* Both run before the terminal is touched, so that a failure is one plain line. */
struct opening_steps {
    /* Even before it is examined: bad input is named also where there is no terminal. */
    bool (*check_input)(struct app *app, struct problem *problem);
    bool (*open_screens)(struct app *app, struct problem *problem);
};

/* Returns the exit status. */
int loop_run(const struct launch *launch, struct opening_steps steps);

#endif
