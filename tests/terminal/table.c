/* What each terminal gets by its answers, and the key that overrules that. */
#include "base/array.h"
#include "suites.h"
#include "support/sandbox.h"
#include "support/stored.h"
#include "term/capabilities.h"
#include "terminal/graphics.h"
#include "ui/arguments.h"
#include "ui/live.h"

#include <stdlib.h>
#include <string.h>

#define FOX "slide --picture fox --seed 1 --no-animation"
#define OFFER "* turns pixels off"

static void start_with(int kind, const char *command_line, const char *variable)
{
    struct arguments arguments;
    arguments_split(&arguments, command_line, NULL);
    pty_close(&live);
    ck_assert(pty_start_as(&live, &terminal_kinds[kind], 80, 24, arguments.words,
                           (const char *[]){variable, NULL}));
    await("q quit");
}

static void start(int kind, const char *command_line)
{
    start_with(kind, command_line, terminal_kinds[kind].variable);
}

static bool has_pixels(struct pty *pty, const void *is_wanted)
{
    int cells = graphics_count_cells(pty->graphics, (struct rect){0, 0, pty->width, pty->height});
    return *(const bool *)is_wanted ? cells > 100 : cells == 0;
}

static void await_pixels(bool are_wanted)
{
    live_assert(pty_wait_until(&live, has_pixels, &are_wanted));
}

/* Each pause is a frame for a key that came after the answers to the last one, so by the end both
 * rounds of questions have been answered and acted on. */
static void settle(void)
{
    for (int round = 0; round < 2; round++) {
        live_send("p");
        await("Paused");
        live_send("p");
        await_gone("Paused");
    }
}

static void quit_having_sent(enum protocol protocol)
{
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    ck_assert_pstr_eq(live.graphics->fault, NULL);
    ck_assert_int_eq(live.graphics->kitty_commands > 0, protocol == PROTOCOL_KITTY);
    ck_assert_int_eq(live.graphics->sixels > 0, protocol == PROTOCOL_SIXEL);
}

static bool was_sent(const char *bytes)
{
    return strstr(text_string(&live.received), bytes) != NULL;
}

START_TEST(each_terminal_gets_what_works_there)
{
    const struct terminal_kind *kind = &terminal_kinds[_i];
    start(_i, FOX);
    if (kind->gets.protocol)
        await_pixels(true);
    if (kind->gets.offer)
        await(OFFER);
    settle();
    await_bytes(kind->gets.rgb ? "48;2;" : "48;5;");
    quit_having_sent(kind->gets.protocol);
    ck_assert_int_eq(was_sent("48;2;"), kind->gets.rgb);
    ck_assert_int_eq(was_sent("turns pixels"), kind->gets.offer);
    ck_assert_int_eq(live.graphics->kitty_questions, kind->version && !kind->is_relay);
    ck_assert_int_eq(was_sent("\033[>0q"), _i != KIND_JETBRAINS);
}
END_TEST

START_TEST(a_relay_is_known_by_its_answers_alone)
{
    const struct terminal_kind *kind = &terminal_kinds[_i];
    char model[40];
    text_format(model, sizeof model, "%sc", kind->model);
    static const char *const variables[] = {"TMUX", "STY", "ZELLIJ", "TERMINAL_EMULATOR"};
    for (int i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
    const struct terminal *unknown = terminal_of_environment("xterm");
    ck_assert_int_eq(terminal_of_answers(unknown, text_or(kind->version, ""), model)->is_relay,
                     kind->is_relay);
}
END_TEST

START_TEST(what_the_environment_tells_of_a_relay_outweighs_the_answers)
{
    static const char *const variables[] = {"TMUX=/socket,1,0", "STY=1.home", "ZELLIJ=0",
                                            "TERM=tmux-256color", "TERM=screen-256color"};
    start_with(KIND_KITTY, FOX, variables[_i]);
    settle();
    quit_having_sent(PROTOCOL_NONE);
    ck_assert_int_eq(live.graphics->kitty_questions, 0);
}
END_TEST

START_TEST(putty_gets_a_picture_although_it_says_that_it_is_xterm)
{
    start(KIND_PUTTY, FOX);
    await("▄");
    await_bytes("48;5;");
}
END_TEST

/* The run has eight seconds left. A window that is too small holds its clock until the answers have
 * been given. */
START_TEST(an_arcade_run_behind_a_relay_pauses_before_it_is_lost)
{
    start(KIND_MOSH, "arcade");
    quit_having_sent(PROTOCOL_NONE);
    database_run("UPDATE games SET clock = 232000");
    pty_close(&live);
    ck_assert(pty_start_as(&live, &terminal_kinds[KIND_MOSH], 30, 10,
                           (const char *[]){lianpin_binary(), "resume", NULL}, NULL));
    await_bytes("\033[c");
    ck_assert(pty_resize(&live, 80, 24));
    await("Paused");
    ck_assert_int_eq(database_run("SELECT over FROM games"), 0);
}
END_TEST

static const struct {
    int kind;
    const char *command;
    enum protocol protocol;
} with_pixels[] = {
    {KIND_KITTY, FOX, PROTOCOL_KITTY},
    {KIND_XTERM_JS, FOX, PROTOCOL_SIXEL},
    {KIND_XTERM_JS, FOX " --graphics kitty", PROTOCOL_KITTY},
    {KIND_ALACRITTY, FOX " --graphics sixel", PROTOCOL_SIXEL},
};

START_TEST(the_key_turns_pixels_off_and_on_and_clears_up)
{
    start(with_pixels[_i].kind, with_pixels[_i].command);
    await_pixels(true);
    settle();
    live_send("*");
    await("Pixels are off");
    await_pixels(false);
    await("▄");
    ck_assert_int_eq(live.graphics->image_count, 0);
    live_send("*");
    await("Pixels are on");
    await_pixels(true);
    quit_having_sent(with_pixels[_i].protocol);
    ck_assert_int_eq(database_run("SELECT value = 'auto' FROM settings WHERE name = 'graphics'"),
                     1);
}
END_TEST

START_TEST(the_key_works_on_any_screen_and_is_remembered)
{
    static const char *const ways[][3] = {
        {"", "", "Two tile puzzles"}, {"", "4", "Both games"}, {FOX, "?", "pixels off or on"},
        {FOX, "p", "Paused"},         {"link", "f", "labels"}, {"speed", "", "Speed run"}};
    start(KIND_KITTY, ways[_i][0]);
    live_send(ways[_i][1]);
    await(ways[_i][2]);
    live_send("*");
    await("Pixels are off");
    live_send("\003");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    start(KIND_KITTY, FOX);
    settle();
    quit_having_sent(PROTOCOL_NONE);
}
END_TEST

START_TEST(in_a_text_field_the_key_is_text)
{
    start(KIND_KITTY, "");
    live_send("25jjjj\r");
    await("Choose a picture");
    live_send("a*b");
    await("a*b");
    ck_assert_int_eq(database_run("SELECT count(*) FROM settings WHERE name = 'graphics'"), 0);
}
END_TEST

static const struct {
    int kind;
    const char *command;
    enum protocol protocol;
    const char *answer;
} without_pixels[] = {
    {KIND_KITTY, FOX " --graphics off", PROTOCOL_KITTY, "Pixels are on"},
    {KIND_WEZTERM, FOX " --graphics off", PROTOCOL_SIXEL, "Pixels are on"},
    {KIND_WARP, FOX, PROTOCOL_KITTY, "Pixels are on"},
    {KIND_ZELLIJ, FOX, PROTOCOL_SIXEL, "Pixels are on"},
    {KIND_ALACRITTY, FOX, PROTOCOL_NONE, "offers no pixels"},
    {KIND_KITTY, FOX " --ascii", PROTOCOL_NONE, "need 256 colours and Unicode"},
    {KIND_SIXEL_OF_NO_SIZE, FOX, PROTOCOL_NONE, "need the size of a cell"},
};

START_TEST(the_key_turns_on_what_is_claimed_or_says_why_not)
{
    start(without_pixels[_i].kind, without_pixels[_i].command);
    settle();
    live_send("*");
    await(without_pixels[_i].answer);
    await_pixels(without_pixels[_i].protocol != PROTOCOL_NONE);
    quit_having_sent(without_pixels[_i].protocol);
}
END_TEST

START_TEST(the_key_is_offered_once_for_a_terminal_and_a_protocol)
{
    start(KIND_WEZTERM, FOX);
    await(OFFER);
    quit_having_sent(PROTOCOL_SIXEL);
    start(KIND_WEZTERM, FOX);
    await_pixels(true);
    settle();
    ck_assert(!was_sent("turns pixels"));
    start(KIND_GHOSTTY, FOX);
    await(OFFER);
    start(KIND_XTERM_JS, FOX " --graphics kitty");
    await(OFFER);
}
END_TEST

Suite *terminal_table_suite(void)
{
    Suite *suite = suite_create("terminal/table");
    TCase *tests = suite_add_live_case(suite, "table");
    tcase_add_loop_test(tests, each_terminal_gets_what_works_there, 0, KIND_COUNT);
    tcase_add_loop_test(tests, a_relay_is_known_by_its_answers_alone, 0, KIND_COUNT);
    tcase_add_loop_test(tests, what_the_environment_tells_of_a_relay_outweighs_the_answers, 0, 5);
    tcase_add_test(tests, putty_gets_a_picture_although_it_says_that_it_is_xterm);
    tcase_add_test(tests, an_arcade_run_behind_a_relay_pauses_before_it_is_lost);
    tcase_add_loop_test(tests, the_key_turns_pixels_off_and_on_and_clears_up, 0,
                        COUNT_OF(with_pixels));
    tcase_add_loop_test(tests, the_key_works_on_any_screen_and_is_remembered, 0, 6);
    tcase_add_test(tests, in_a_text_field_the_key_is_text);
    tcase_add_loop_test(tests, the_key_turns_on_what_is_claimed_or_says_why_not, 0,
                        COUNT_OF(without_pixels));
    tcase_add_test(tests, the_key_is_offered_once_for_a_terminal_and_a_protocol);
    return suite;
}
