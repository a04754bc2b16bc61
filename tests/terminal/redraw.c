/* The game sends a colour only when it differs from the last. After a full redraw, that must not
 * rest on anything that the terminal was sent before. */
#include "base/array.h"
#include "suites.h"
#include "ui/live.h"

#include <string.h>

enum {
    WIDTH = 80,
    HEIGHT = 24
};

/* Screens on which nothing moves. The key bar is drawn last, so its words tell of a whole frame. */
static const struct {
    const char *keys, *last_words;
} places[] = {
    {"4", "choose and change"},
    {"3", "Tab your games"},
    {"25", "Enter start"},
};

static const char *const depths[] = {"COLORTERM=truecolor", "COLORTERM"};

static bool looks_the_same(struct pty_cell a, struct pty_cell b)
{
    /* The right half of a wide character has no colours of its own. */
    if (a.character == 0)
        return b.character == 0;
    bool has_same_ink = a.character == ' ' || (a.has_ink == b.has_ink && a.ink == b.ink);
    return a.character == b.character && has_same_ink && a.has_paper == b.has_paper &&
           a.paper == b.paper;
}

static bool shows_cells(struct pty *pty, const void *context)
{
    const struct pty_cell *cells = context;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (!looks_the_same(pty_cell(pty, i % WIDTH, i / WIDTH), cells[i]))
            return false;
    return true;
}

START_TEST(ctrl_l_brings_back_every_colour_after_another_program_has_written)
{
    static const char intrusion[] = "\033[31;42m\033[2J\033[HMessage from root";
    static struct pty_cell before[WIDTH * HEIGHT];
    int place = _i / COUNT_OF(depths);
    live_start_in(WIDTH, HEIGHT, (const char *[]){depths[_i % COUNT_OF(depths)], NULL},
                  "--no-animation", NULL);
    live_send(places[place].keys);
    await(places[place].last_words);
    await("Esc back  q quit");
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        before[i] = pty_cell(&live, i % WIDTH, i / WIDTH);

    vterm_input_write(live.emulator, intrusion, strlen(intrusion));
    live_assert(!shows_cells(&live, before));
    live_send("\014");
    live_assert(pty_wait_until(&live, shows_cells, before));
}
END_TEST

Suite *terminal_redraw_suite(void)
{
    Suite *suite = suite_create("terminal/redraw");
    tcase_add_loop_test(suite_add_live_case(suite, "redraw"),
                        ctrl_l_brings_back_every_colour_after_another_program_has_written, 0,
                        COUNT_OF(places) * COUNT_OF(depths));
    return suite;
}
