/* Which language the real binary speaks. It makes no difference which locales the host has. */
#include "base/array.h"
#include "suites.h"
#include "support/command.h"
#include "ui/arguments.h"
#include "ui/live.h"

#include <stdlib.h>
#include <string.h>

enum speech {
    CHINESE,
    ENGLISH,
    ASCII_ENGLISH
};

static const struct {
    const char *variables[2], *options;
    enum speech speech;
} choices[] = {
    {{"LANG=zh_CN.UTF-8"}, "", CHINESE},
    {{"LANG=zh_SG.utf8"}, "", CHINESE},
    {{"LANG=en_US.UTF-8", "LC_ALL=zh_CN.UTF-8"}, "", CHINESE},
    {{"LANG=en_US.UTF-8", "LC_MESSAGES=zh_CN.UTF-8"}, "", CHINESE},
    {{"LANG=en_US.UTF-8", "LANGUAGE=fr:zh_CN:en"}, "", CHINESE},
    {{"LANG=C.UTF-8"}, "--lang zh", CHINESE},
    {{"LANG=zh_CN.UTF-8"}, "--lang en", ENGLISH},
    {{"LANG=zh_CN.UTF-8", "LANGUAGE=en:zh_CN"}, "", ENGLISH},
    {{"LANG=fr_FR.UTF-8"}, "", ENGLISH},
    {{"LANG=zh_CN.UTF-8", "TERM=linux"}, "--lang zh", ENGLISH},
    {{"LANG=zh_CN.UTF-8"}, "--ascii --lang zh", ASCII_ENGLISH},
    {{"LANG=zh_CN.GBK"}, "", ASCII_ENGLISH},
    {{"LANG=C", "LANGUAGE=zh_CN"}, "--lang zh", ASCII_ENGLISH},
};

static void start(const char *const variables[2], const char *command, const char *options)
{
    char line[80];
    struct arguments arguments;
    const char *all[] = {"LC_ALL", "LC_CTYPE", "LC_MESSAGES", variables[0], variables[1], NULL};
    arguments_split(&arguments, text_format(line, sizeof line, "%s %s", command, options), NULL);
    pty_close(&live);
    /* Tall enough for the whole of --help. */
    ck_assert(pty_start(&live, 80, 70, arguments.words, all));
}

static void assert_speaks(enum speech speech, const char *english, const char *chinese)
{
    await(speech == CHINESE ? chinese : english);
    int last = 0;
    while (last < live.received.length && (unsigned char)live.received.data[last] < 0x80)
        last++;
    live_assert(speech != ASCII_ENGLISH || last == live.received.length);
}

START_TEST(the_screens_follow_the_locale_the_option_and_the_terminal)
{
    start(choices[_i].variables, "link", choices[_i].options);
    assert_speaks(choices[_i].speech, "q quit", "q 退出");
}
END_TEST

START_TEST(so_does_the_help)
{
    start(choices[_i].variables, choices[_i].options, "--help");
    assert_speaks(choices[_i].speech, "print the version", "显示版本");
}
END_TEST

START_TEST(the_setting_acts_at_once_and_is_remembered)
{
    static const char *const english[2] = {"LANG=en_US.UTF-8"};
    start(english, "", "");
    await("q quit");
    live_send("4kh");
    await("q 退出");
    live_send("q");
    ck_assert_int_eq(pty_wait_for_exit(&live), 0);
    start(english, "", "");
    await("q 退出");
    live_send("4kh");
    await("q quit");
}
END_TEST

START_TEST(the_text_commands_stay_english)
{
    setenv("LC_ALL", "zh_CN.UTF-8", 1);
    setenv("TERM", "xterm", 1);
    ck_assert_ptr_nonnull(strstr(run_lianpin("--help", "").out, "用法"));
    assert_prints("solve link --lang zh", "AB/BA\n", 1,
                  "unsolvable\t-\tno order of moves clears the board\n");
    assert_refused("solve link no-such-file", "", "No such file");
}
END_TEST

Suite *language_choice_suite(void)
{
    Suite *suite = suite_create("language/choice");
    TCase *tests = suite_add_live_case(suite, "choice");
    tcase_add_loop_test(tests, the_screens_follow_the_locale_the_option_and_the_terminal, 0,
                        COUNT_OF(choices));
    tcase_add_loop_test(tests, so_does_the_help, 0, COUNT_OF(choices));
    tcase_add_test(tests, the_setting_acts_at_once_and_is_remembered);
    tcase_add_test(tests, the_text_commands_stay_english);
    return suite;
}
