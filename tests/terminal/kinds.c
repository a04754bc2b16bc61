/* The real binary on every kind of terminal, and on what is none. */
#include "base/array.h"
#include "base/numbers.h"
#include "suites.h"
#include "support/sandbox.h"
#include "term/canvas/look.h"
#include "ui/arguments.h"
#include "ui/live.h"

#include <string.h>
#include <wchar.h>

static const struct kind {
    const char *variables[3];
    const char *option;
    struct look look;
} kinds[] = {
    {{"COLORTERM=truecolor"}, "", {DEPTH_24_BIT, REPERTOIRE_FULL}},
    {{"TERM=xterm-direct"}, "", {DEPTH_24_BIT, REPERTOIRE_FULL}},
    {{"TERM=tmux-256color", "COLORTERM=24bit"}, "", {DEPTH_24_BIT, REPERTOIRE_FULL}},
    {{"TERM=xterm-256color"}, "", {DEPTH_256, REPERTOIRE_FULL}},
    {{"TERM=screen-256color", "COLORTERM=truecolor"}, "", {DEPTH_256, REPERTOIRE_FULL}},
    {{"STY=1.pts-0.home", "COLORTERM=truecolor"}, "", {DEPTH_256, REPERTOIRE_FULL}},
    {{"TERM=no-such-terminal"}, "", {DEPTH_256, REPERTOIRE_FULL}},
    {{"TERM"}, "", {DEPTH_256, REPERTOIRE_FULL}},
    {{"LC_ALL=xx_XX.UTF-8"}, "", {DEPTH_256, REPERTOIRE_FULL}},
    {{"NO_COLOR="}, "", {DEPTH_256, REPERTOIRE_FULL}},
    {{"TERM=xterm-16color"}, "", {DEPTH_16, REPERTOIRE_FULL}},
    {{"TERM=xterm"}, "", {DEPTH_8, REPERTOIRE_FULL}},
    {{"TERM=screen"}, "", {DEPTH_8, REPERTOIRE_FULL}},
    {{"TERM=linux"}, "", {DEPTH_8, REPERTOIRE_CONSOLE}},
    {{"TERM=linux", "COLORTERM=truecolor"}, "--tiles hanzi", {DEPTH_8, REPERTOIRE_CONSOLE}},
    {{"TERM=vt100"}, "", {DEPTH_NONE, REPERTOIRE_FULL}},
    {{"TERM=vt100", "LANG=C"}, "", {DEPTH_NONE, REPERTOIRE_ASCII}},
    {{"NO_COLOR=1", "COLORTERM=truecolor"}, "", {DEPTH_NONE, REPERTOIRE_FULL}},
    {{NULL}, "--no-color", {DEPTH_NONE, REPERTOIRE_FULL}},
    {{"LANG=C"}, "", {DEPTH_256, REPERTOIRE_ASCII}},
    {{NULL}, "--ascii", {DEPTH_256, REPERTOIRE_ASCII}},
};

/* `cursor` is just past a CSI. */
static enum depth depth_of_sequence(const char *cursor)
{
    enum depth depth = DEPTH_NONE;
    if (cursor[strspn(cursor, "0123456789;:")] != 'm')
        return depth;
    for (uint64_t code; text_read_number(&cursor, 999, &code); cursor += *cursor == ';') {
        if (code == 38 || code == 48)
            return cursor[1] == '2' ? DEPTH_24_BIT : DEPTH_256;
        if (code >= 30 && code < 50)
            depth = (enum depth)max_int(depth, DEPTH_8);
        if (code >= 90)
            depth = DEPTH_16;
    }
    return depth;
}

static enum repertoire repertoire_of(uint32_t character)
{
    /* What every one of Debian's console fonts has. */
    static const wchar_t console[] = L"─│┌┐└┘═║╔╗╚╝█░·•←→↑↓";
    return character < 0x80                      ? REPERTOIRE_ASCII
           : wcschr(console, (wchar_t)character) ? REPERTOIRE_CONSOLE
                                                 : REPERTOIRE_FULL;
}

/* The least that a terminal needs for every byte it was sent. */
static struct look look_used(void)
{
    struct look look = {DEPTH_NONE, REPERTOIRE_ASCII};
    const char *start = text_string(&live.received);
    for (const char *cursor = start; cursor < start + live.received.length;) {
        if (strncmp(cursor, "\033[", 2) == 0)
            look.depth = (enum depth)max_int(look.depth, depth_of_sequence(cursor + 2));
        uint32_t character = *cursor ? utf8_next(&cursor) : (uint32_t)*cursor++;
        look.repertoire = (enum repertoire)max_int(look.repertoire, repertoire_of(character));
    }
    return look;
}

static void start_on(const struct kind *kind, const char *command, const char *board)
{
    const char *const variables[] = {"LC_ALL", kind->variables[0], kind->variables[1], NULL};
    bool fits = strcmp(command, "link") == 0 || !strstr(kind->option, "--tiles");
    char line[100];
    text_format(line, sizeof line, "%s %s", command, fits ? kind->option : "");
    live_start_in(80, 24, variables, line, board);
}

static void quit_having_used(struct look look)
{
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    ck_assert_pstr_eq(pty_left_behind(&live), NULL);
    ck_assert_int_eq(look_used().depth, look.depth);
    ck_assert_int_eq(look_used().repertoire, look.repertoire);
}

START_TEST(link_is_won)
{
    start_on(&kinds[_i], "link", "ABA/CBC");
    live_send(" " PTY_RIGHT PTY_RIGHT " ");
    await_moves(1);
    live_send("h j ");
    await_moves(2);
    live_send("h ll ");
    await("Solved");
    quit_having_used(kinds[_i].look);
}
END_TEST

START_TEST(slide_is_won)
{
    start_on(&kinds[_i], "slide", "1 2 3/4 5 6/0 7 8");
    if (!look_has_pictures(kinds[_i].look))
        await(look_has_half_blocks(kinds[_i].look) ? " ▄█" : " 5 ");
    live_send(PTY_LEFT);
    await_moves(1);
    live_send(PTY_LEFT);
    await("Solved");
    quit_having_used(kinds[_i].look);
}
END_TEST

START_TEST(the_menus_keep_to_what_the_terminal_has)
{
    start_on(&kinds[_i], "", NULL);
    live_send("1");
    await("Level 4");
    live_send("\033");
    await("Progress");
    live_send("4");
    await_gone("Progress");
    quit_having_used(kinds[_i].look);
}
END_TEST

static void copy_board(struct text *characters)
{
    text_clear(characters);
    for (int y = 1; y < live.height - 2; y++)
        text_addf(characters, "%s\n", pty_row(&live, y));
}

static bool board_differs(struct pty *pty, const void *before)
{
    (void)pty;
    struct text now = {0};
    copy_board(&now);
    bool differs = strcmp(text_string(&now), before) != 0;
    text_free(&now);
    return differs;
}

static const char *const marked_games[] = {"link --level 1", "link --level 2", "link --level 3",
                                           "link --level 4", "link --size 30x16"};
static const char *const marking_keys[] = {"l", " ", "t"};

START_TEST(cursor_pick_and_tip_are_not_told_by_colour_alone)
{
    struct text before = {0};
    live_start(marked_games[_i / COUNT_OF(marking_keys)], NULL);
    copy_board(&before);
    live_send(marking_keys[_i % COUNT_OF(marking_keys)]);
    live_assert(pty_wait_until(&live, board_differs, text_string(&before)));
    text_free(&before);
}
END_TEST

START_TEST(what_is_no_terminal_is_pointed_to_the_text_commands)
{
    static const char *const scripts[] = {"TERM=dumb exec \"$0\" link",
                                          "exec \"$0\" slide </dev/null", "exec \"$0\" >/dev/null"};
    const char *const argv[] = {"sh", "-c", scripts[_i], lianpin_binary(), NULL};
    ck_assert(pty_start(&live, 200, 24, argv, NULL));
    ck_assert_int_eq(pty_wait_for_exit(&live), 2);
    live_assert(pty_shows(&live, "deal, moves and solve"));
    ck_assert_ptr_null(strchr(text_string(&live.received), '\033'));
}
END_TEST

/* Past column 223, where the old mouse encoding ends. */
START_TEST(link_is_won_by_clicks_in_a_wide_tmux)
{
    static const char settings[] = "set -g status off\nset -g destroy-unattached on\n";
    const char *const argv[] = {
        "tmux", "-S",      "socket", "-f",      "tmux.conf", "new-session", lianpin_binary(),
        "link", "--board", "board",  "--tiles", "letters",   NULL};
    int x;
    int y;
    sandbox_write("tmux.conf", settings, strlen(settings));
    sandbox_write("board", "ZZ/\n", 4);
    ck_assert(pty_start(&live, 500, 24, argv, NULL));
    await("q quit");
    live_assert(pty_find(&live, "Z", &x, &y));
    ck_assert_int_gt(x, 223);
    live_assert(pty_click(&live, x, y));
    do
        x++;
    while (x < live.width && pty_cell(&live, x, y).character != 'Z');
    live_assert(pty_click(&live, x, y));
    await("Solved");
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
}
END_TEST

/* Answers for a terminal in which the three samples end in these columns. */
static void start_measuring(const char *columns, const char *command)
{
    struct arguments arguments;
    arguments_split(&arguments, command, "ABA/CBC");
    ck_assert(pty_start(&live, 80, 24, arguments.words, NULL));
    live.holds_answers = true;
    await("q quit");
    char *answer = live.answers.data;
    for (; *columns; answer++) {
        answer = strchr(answer, 'R');
        answer[-1] = *columns++;
    }
    live_assert(pty_send_answers(&live, live.answers.length));
    live.holds_answers = false;
    live_send(" ll ");
    await_moves(1);
}

static int count_cells_within(uint32_t first, uint32_t last)
{
    int count = 0;
    for (int i = 0; i < live.width * live.height; i++) {
        uint32_t character = pty_cell(&live, i % live.width, i / live.width).character;
        count += character >= first && character <= last;
    }
    return count;
}

static bool has_only_wide_tiles(struct pty *pty, const void *is_hanzi)
{
    int tiles = *(const bool *)is_hanzi ? count_cells_within(0x4e00, 0x9fff)
                                        : count_cells_within(0x1f300, 0x1faff);
    return tiles == 4 && count_cells_within(0x80, 0x2bff) == 0 && pty_shows(pty, "q quit");
}

START_TEST(wide_ambiguous_characters_are_dropped_and_emoji_and_chinese_kept)
{
    start_measuring("273", _i ? "link --tiles hanzi" : "link --tiles emoji");
    live_assert(pty_wait_until(&live, has_only_wide_tiles, &(bool){_i}));
    ck_assert(pty_cell(&live, 0, 0).has_paper);
}
END_TEST

static bool has_lines_but_no_emoji(struct pty *pty, const void *unused)
{
    (void)unused;
    return count_cells_within(0x1f300, 0x1faff) == 0 && count_cells_within(0x2500, 0x259f) > 0 &&
           pty_shows(pty, "q quit");
}

START_TEST(narrow_emoji_are_dropped_and_lines_kept)
{
    start_measuring("242", "link --tiles emoji");
    live_assert(pty_wait_until(&live, has_lines_but_no_emoji, NULL));
}
END_TEST

/* mosh says that it is an xterm, and does not know that sequence. */
START_TEST(no_character_is_sent_as_a_repeat)
{
    live_start_in(80, 24, (const char *[]){"LC_ALL=C", NULL}, "link --seed 1", NULL);
    for (const char *at = text_string(&live.received); (at = strstr(at, "\033[")); at++)
        ck_assert_int_ne(at[2 + strspn(at + 2, "0123456789")], 'b');
}
END_TEST

Suite *terminal_kinds_suite(void)
{
    Suite *suite = suite_create("terminal/kinds");
    TCase *tests = suite_add_live_case(suite, "kinds");
    tcase_add_loop_test(tests, link_is_won, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, slide_is_won, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, the_menus_keep_to_what_the_terminal_has, 0, COUNT_OF(kinds));
    tcase_add_loop_test(tests, cursor_pick_and_tip_are_not_told_by_colour_alone, 0,
                        COUNT_OF(marked_games) * COUNT_OF(marking_keys));
    tcase_add_loop_test(tests, what_is_no_terminal_is_pointed_to_the_text_commands, 0, 3);
    tcase_add_test(tests, link_is_won_by_clicks_in_a_wide_tmux);
    tcase_add_loop_test(tests, wide_ambiguous_characters_are_dropped_and_emoji_and_chinese_kept, 0,
                        2);
    tcase_add_test(tests, narrow_emoji_are_dropped_and_lines_kept);
    tcase_add_test(tests, no_character_is_sent_as_a_repeat);
    return suite;
}
