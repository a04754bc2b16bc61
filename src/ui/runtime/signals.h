/* Signals arrive as bytes on a pipe, so that the loop has one place to sleep. */
#ifndef UI_RUNTIME_SIGNALS_H
#define UI_RUNTIME_SIGNALS_H

#include <stdbool.h>

struct signals {
    bool quit, resized, suspend, continued;
};

/* Opens the pipe. A zero byte written to it only wakes the loop. Call this before curses starts,
 * which then leaves these signals alone. */
bool signals_start(int pipe_ends[2]);

/* From here on, a crash restores the terminal first. */
void signals_guard_terminal(void);

struct signals signals_take(int read_end);

/* Stops the process, and returns when it is continued. */
void signals_stop_self(void);

#endif
