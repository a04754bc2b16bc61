/* The real binary on a pseudo-terminal, for benchmarks: whatever goes wrong ends the run. */
#ifndef TESTS_BENCH_WATCH_H
#define TESTS_BENCH_WATCH_H

#include "terminal/pty.h"

enum {
    WATCH_SILENCE_MS = 60 /* longer than the pause between two frames of an animation */
};

/* Games are kept in a temporary folder between these two calls. */
void watch_open(void);
void watch_close(void);

const char *watch_home(void);

void watch_require(bool holds, const char *what);

/* `arguments` as a shell command that runs the binary with that folder as its home. */
const char *watch_shell_command(const char *arguments);

/* At 80x24 in 256 colours, until the first frame is whole. `arguments` are split at spaces. */
void watch_start(struct pty *pty, const char *arguments);
void watch_start_as(struct pty *pty, const struct terminal_kind *kind, const char *arguments);
/* As a player of a host in that folder. */
void watch_log_in(struct pty *pty, const struct terminal_kind *kind, int key, const char *command);
void watch_quit(struct pty *pty);

/* Until the top line counts so many moves. */
void watch_moves(struct pty *pty, int moves);

/* What is sent from the key until the line is silent. */
int watch_bytes_for_key(struct pty *pty, const char *key);
/* The most for any of these keys, one at a time, during which the top line stayed as it was. */
int watch_dearest_key(struct pty *pty, const char *keys);

/* Key number `step` of a walk that is legal on any board of 4x4 or more whose blank starts in the
 * last cell. */
const char *watch_slide_key(int step);

/* The sum of the numbers that follow `label` at the start of a line in one of the process's files
 * under /proc; NAN without the file. */
double watch_process_figure(pid_t process, const char *name, const char *label);
double watch_private_megabytes(pid_t process);

#endif
