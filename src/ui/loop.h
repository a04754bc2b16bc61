/* Joins the app to the real terminal, clock and signals. */
#ifndef UI_LOOP_H
#define UI_LOOP_H

#include "core/launch.h"

/* Returns the exit status. */
int ui_run(const struct launch *launch);

#endif
