#include "ui/live.h"

#include "suites.h"
#include "ui/arguments.h"

#include <stdlib.h>
#include <string.h>

struct pty live = {.master = -1};

static void live_stop(void)
{
    pty_close(&live);
}

TCase *suite_add_live_case(Suite *suite, const char *name)
{
    TCase *tests = suite_add_case(suite, name);
    tcase_add_checked_fixture(tests, NULL, live_stop);
    return tests;
}

void live_start_in(int width, int height, const char *const *variables, const char *command_line,
                   const char *board)
{
    struct arguments arguments;
    arguments_split(&arguments, command_line, board);
    live_stop();
    ck_assert(pty_start(&live, width, height, arguments.words, variables));
    /* The bottom line is drawn last. */
    await("q quit");
}

void live_start(const char *command_line, const char *board)
{
    live_start_in(80, 24, NULL, command_line, board);
}

int moves_shown(void)
{
    const char *label = strstr(pty_row(&live, 0), "Moves ");
    return label ? (int)strtol(label + strlen("Moves "), NULL, 10) : 0;
}

static bool top_line_has(struct pty *pty, const void *text)
{
    return strstr(pty_row(pty, 0), text) != NULL;
}

void await_moves(int moves)
{
    char text[32];
    text_format(text, sizeof text, "Moves %d ", moves);
    bool shown = pty_wait_until(&live, top_line_has, text);
    ck_assert_msg(shown, "no \"%s\" in\n%.3500s", text, pty_screen(&live));
}

static bool has_sent(struct pty *pty, const void *bytes)
{
    return strstr(text_string(&pty->received), bytes) != NULL;
}

void await_bytes(const char *bytes)
{
    live_assert(pty_wait_until(&live, has_sent, bytes));
}
