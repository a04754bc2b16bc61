/* Takes over the terminal, and gives it back. There is only one, so its state is global. Curses
 * lies behind this header and frames.h, and no other. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "base/problem.h"
#include "term/capabilities.h"

enum mouse_mode {
    MOUSE_OFF,
    MOUSE_CLICKS,
    MOUSE_MOTION
};

/* `look` comes in as the most that is wanted, and goes out as what the terminal gives. */
bool term_examine(struct look *look, struct problem *problem);

const struct capabilities *term_capabilities(void);

/* Takes over the terminal that was examined. */
bool term_open(struct problem *problem);
void term_close(void);

/* Hands the terminal back to the shell for a while, and takes it again. */
void term_leave(void);
void term_enter(void);

/* Restores what it can from within a signal handler. */
void term_rescue(void);

/* Another job of the shell has the terminal. */
bool term_is_in_background(void);

struct window_size {
    int width, height;           /* in cells */
    int cell_width, cell_height; /* in pixels; 0 where the system does not know */
};

struct window_size term_measure(void);
void term_set_mouse(enum mouse_mode mode);
void term_send(const char *sequence);
void term_send_bytes(const char *bytes, size_t left);

/* Offers the text to the clipboard, by OSC 52. No terminal says whether it has taken it. */
void term_copy(const char *text);

#endif
