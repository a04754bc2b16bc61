/* Signals arrive as bytes on a pipe, so that the loop has one place to sleep. */
#ifndef UI_RUNTIME_SIGNALS_H
#define UI_RUNTIME_SIGNALS_H

#include <stdbool.h>

struct signals {
    bool quit, resized, suspend, continued, nudged;
};

/* Opens the pipe. A zero byte written to it only wakes the loop. Call this before curses starts,
 * which then leaves these signals alone. */
bool signals_start(int pipe_ends[2]);

/* From here on, a crash, or quitting that takes too long, restores the terminal first. */
void signals_guard_terminal(void);

struct signals signals_take(int read_end);

/* Whether such a signal has come, taken yet or not. */
bool signals_ask_to_quit(void);

/* Stops the process, and returns when it is continued. */
void signals_stop_self(void);

#endif
