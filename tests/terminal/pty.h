/* A program on a pseudo-terminal, read back through libvterm. It does without Check, so that
 * benchmarks can use it. Output is only read inside these functions. Places count from 0. */
#ifndef TESTS_TERMINAL_PTY_H
#define TESTS_TERMINAL_PTY_H

#include "base/text.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"

enum {
    /* Only a failure waits this long, so it can allow for a very busy machine. */
    PTY_PATIENCE_MS = 60000
};

struct pty {
    pid_t child;
    int master; /* -1 after a hang-up */
    int width, height;
    VTerm *emulator;
    struct termios first_modes;
    struct graphics_terminal *graphics; /* NULL unless it pretends to be of a kind */
    bool answers_queries;               /* starts true */
    bool holds_answers;                 /* for the test to send */
    struct text answers;                /* those not yet sent */
    struct text received;               /* every byte so far */
    int emulated;                       /* how many of them the emulator has had */
    int bells;
    bool output_ended, exited;
    int wait_status;
    struct text scratch;
};

struct pty_cell {
    uint32_t character;      /* 0 in the right half of a wide one */
    uint32_t ink, paper;     /* RGB */
    bool has_ink, has_paper; /* false for the terminal's own colours */
    bool bold, underline, reverse;
};

/* pty.c: the program and the line. */

/* Both lists end with NULL. The program gets this process's environment, set for a 256-colour
 * UTF-8 xterm; then each of `variables`, which may be NULL, sets (NAME=VALUE) or unsets (NAME).
 * `pty` must not move until it is closed. */
bool pty_start(struct pty *pty, int width, int height, const char *const *argv,
               const char *const *variables);

/* The same, on one of the terminals of graphics.h. */
struct terminal_kind;
bool pty_start_as(struct pty *pty, const struct terminal_kind *kind, int width, int height,
                  const char *const *argv, const char *const *variables);

/* Kills the program if it is still running. */
void pty_close(struct pty *pty);

/* In a single write, if the line has room. */
bool pty_send(struct pty *pty, const char *bytes);
bool pty_click(struct pty *pty, int x, int y);
/* For sending many at once. */
void pty_add_click(struct text *bytes, int x, int y);

/* Sends the first `count` bytes of the held answers, and takes them off the queue. */
bool pty_send_answers(struct pty *pty, int count);

bool pty_resize(struct pty *pty, int width, int height);
void pty_hang_up(struct pty *pty);

/* Waits up to `milliseconds` for output, takes at most `limit` bytes, and returns how many. */
int pty_read(struct pty *pty, int milliseconds, int limit);

/* As if the program had written them. */
void pty_feed(struct pty *pty, const struct text *bytes);

/* Reads until `holds`. False if patience runs out, or the output ends first. */
bool pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, const void *context),
                    const void *context);

/* Reads until nothing has come for this long. */
void pty_wait_for_silence(struct pty *pty, int milliseconds);

/* The exit status, 128 plus the signal that killed the program, or -1 if it goes on running. */
int pty_wait_for_exit(struct pty *pty);

/* Whether the line discipline (echo, raw mode and so on) is as the program found it. */
bool pty_has_first_modes(const struct pty *pty);

/* screen.c: what the terminal shows. */

struct pty_cell pty_cell(const struct pty *pty, int x, int y);

/* Without trailing spaces. Each is valid until the next call of a function that reads text. */
const char *pty_row(struct pty *pty, int y);
const char *pty_screen(struct pty *pty);

/* The first place in reading order. `text` lies within one row; `x` and `y` may be NULL. */
bool pty_find(struct pty *pty, const char *text, int *x, int *y);
bool pty_shows(struct pty *pty, const char *text);
bool pty_wait_for(struct pty *pty, const char *text);
bool pty_wait_until_gone(struct pty *pty, const char *text);

enum pty_mode {
    PTY_APPLICATION_KEYS = 1,
    PTY_CURSOR_SHOWN = 25,
    PTY_MOUSE_CLICKS = 1000,
    PTY_MOUSE_MOTION = 1003,
    PTY_MOUSE_SGR = 1006,
    PTY_ALTERNATE_SCREEN = 1049,
    PTY_BRACKETED_PASTE = 2004,
};

bool pty_mode_is_on(const struct pty *pty, enum pty_mode mode);

/* NULL if a shell would find the terminal as it left it, or else the first thing that differs. */
const char *pty_left_behind(const struct pty *pty);

#endif
