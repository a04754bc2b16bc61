/* The real binary on a pseudo-terminal, for tests: whatever goes wrong fails the test. */
#ifndef TESTS_UI_LIVE_H
#define TESTS_UI_LIVE_H

#include "terminal/pty.h"

#include <check.h>

extern struct pty live;

/* A case whose tests each end with the terminal closed. */
TCase *suite_add_live_case(Suite *suite, const char *name);

/* Both wait for the first frame. `board` and `variables` may be NULL. The first is 80x24. */
void live_start(const char *command_line, const char *board);
void live_start_in(int width, int height, const char *const *variables, const char *command_line,
                   const char *board);

#define live_assert(condition)                                                                     \
    ck_assert_msg(condition, "not %s in\n%.3500s", #condition, pty_screen(&live))

#define live_send(bytes) live_assert(pty_send(&live, bytes))
#define await(text) live_assert(pty_wait_for(&live, text))
#define await_gone(text) live_assert(pty_wait_until_gone(&live, text))

/* The count on the top line. */
int moves_shown(void);
void await_moves(int moves);

/* Waits until the program has sent those bytes. */
void await_bytes(const char *bytes);

#endif
