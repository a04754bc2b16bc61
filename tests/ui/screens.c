/* Holds the real binary's screens against the files in tests/screens. After a change to the look,
 * run the tests with REWRITE_SCREENS=1 and read the difference. */
#include "base/array.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/live.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    SETTLED_MS = 600,
    MAX_SCREEN_BYTES = 16384
};

static const struct {
    const char *name, *command_line, *board, *keys;
    const char *last_words; /* the screen is not final before these show */
} screens[] = {
    {"home", "", NULL, "", "quit"},
    {"levels", "", NULL, "1", "Choose a level"},
    {"custom", "", NULL, "15", "Columns"},
    {"settings", "", NULL, "4", "Coach"},
    {"riddles", "", NULL, "18", "Riddle 1 has"},
    {"rivals", "", NULL, "27", "Expert"},
    {"link", "link --seed 1", NULL, "", "winnable"},
    {"link-largest", "link --size 30x16 --seed 1 --tiles hanzi", NULL, "", "winnable"},
    {"link-ascii", "link --level 1 --seed 1 --ascii --no-color", NULL, "t", "winnable"},
    {"link-labels", "link --level 1 --seed 1 --tiles letters", NULL, "f", "winnable"},
    {"link-stuck", "link --tiles letters", "ABA/BAA", "ll j ", "lost"},
    {"link-help", "link --seed 1", NULL, "?", "Help"},
    {"paused", "link --seed 1", NULL, "p", "winnable"},
    {"arcade", "arcade --seed 1", NULL, "p", "winnable"},
    {"slide", "slide --level 1 --seed 1", NULL, "", "Par"},
    {"slide-numbers", "slide --level 1 --seed 1 --picture numbers", NULL, "", "Par"},
    {"slide-stepping", "slide --level 1 --seed 1 --picture numbers", NULL, "...", "move 3 of"},
    {"slide-method", "slide --method --picture numbers", "1 2 0 6/8 13 4 9/5 12 11 15/7 14 10 3",
     "t", "Par "},
    /* Won by its first move, so that the summary has no pace, whose width would vary. */
    {"slide-won", "slide --picture numbers --no-animation", "1 2 3/4 5 6/7 0 8", "h", "par"},
    {"slide-largest", "slide --size 16x16 --seed 1", NULL, "", "Moves 0"},
};

/* Turns 12:34 into ##:## and 0:01.234 into #:##.###. */
static void mask_clocks(char *text)
{
    for (char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        if (colon == text || !isdigit((unsigned char)colon[-1]))
            continue;
        for (char *at = colon - 1; at >= text && isdigit((unsigned char)*at); at--)
            *at = '#';
        for (char *at = colon + 1; isdigit((unsigned char)*at) || *at == '.'; at++)
            *at = *at == '.' ? '.' : '#';
    }
}

static const char *masked_screen(struct pty *pty)
{
    static char text[MAX_SCREEN_BYTES];
    mask_clocks(text_format(text, sizeof text, "%s", pty_screen(pty)));
    return text;
}

static bool matches(struct pty *pty, const void *expected)
{
    return strcmp(masked_screen(pty), expected) == 0;
}

static void report_difference(const char *path, const char *expected)
{
    const char *shown = masked_screen(&live);
    int line = 1;
    for (; *shown; line++) {
        size_t length = strcspn(shown, "\n") + 1;
        if (strncmp(shown, expected, length) != 0)
            break;
        shown += length;
        expected += length;
    }
    ck_abort_msg("%s:%d differs (REWRITE_SCREENS=1 accepts it)\nexpected |%.*s\nshown    |%.*s",
                 path, line, (int)strcspn(expected, "\n"), expected, (int)strcspn(shown, "\n"),
                 shown);
}

START_TEST(screen_is_as_expected)
{
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/tests/screens/%s.txt", source_directory(), screens[_i].name);
    live_start(screens[_i].command_line, screens[_i].board);
    live_send(screens[_i].keys);
    await(screens[_i].last_words);
    if (getenv("REWRITE_SCREENS")) {
        pty_wait_for_silence(&live, SETTLED_MS);
        const char *shown = masked_screen(&live);
        sandbox_write(path, shown, strlen(shown));
    }
    char *expected = sandbox_read(path);
    if (!pty_wait_until(&live, matches, expected))
        report_difference(path, expected);
    free(expected);
}
END_TEST

Suite *ui_screens_suite(void)
{
    Suite *suite = suite_create("ui/screens");
    tcase_add_loop_test(suite_add_live_case(suite, "screens"), screen_is_as_expected, 0,
                        COUNT_OF(screens));
    return suite;
}
