/* Holds the built catalogue against locale/lianpin.pot, which make extracts from the sources. */
#include "base/array.h"
#include "base/text.h"
#include "suites.h"
#include "support/sandbox.h"
#include "system/language.h"
#include "term/canvas/canvas.h"
#include "ui/keys/key_names.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MESSAGE_BYTES = 1024,
    FEWEST_MESSAGES = 300,
    MESSAGE_LINE_WIDTH = 78
};

/* Joins the quoted pieces of one msgid. */
static void read_message(const char *at, char message[MESSAGE_BYTES])
{
    int length = 0;
    for (; *at == '"'; at += 2) {
        for (at++; *at != '"' && length < MESSAGE_BYTES - 1; at++) {
            bool is_escaped = *at == '\\';
            at += is_escaped;
            message[length++] = (char)(is_escaped && *at == 'n' ? '\n' : *at);
        }
    }
    message[length] = '\0';
}

static void for_each_message(void (*check)(const char *english, const char *chinese))
{
    static const char mark[] = "\nmsgid ";
    char path[PATH_MAX];
    char message[MESSAGE_BYTES];
    const char *binary = lianpin_binary();
    char *template = sandbox_read(text_format(path, sizeof path, "%.*s/locale/lianpin.pot",
                                              (int)(strrchr(binary, '/') - binary), binary));
    language_start();
    language_choose(LANGUAGE_CHINESE);
    int count = 0;
    for (const char *at = strstr(template, mark); at; at = strstr(at + 1, mark), count++) {
        read_message(at + strlen(mark), message);
        if (message[0])
            check(message, _(message));
    }
    free(template);
    ck_assert_int_ge(count, FEWEST_MESSAGES);
}

/* Fuzzy messages are left out of the catalogue, and one that it lacks comes back as it is. */
static void check_translated(const char *english, const char *chinese)
{
    ck_assert_msg(chinese != english,
                  "\"%s\" is untranslated or fuzzy: run make update-po, and edit src/po/zh_CN.po",
                  english);
}

START_TEST(every_message_is_translated)
{
    for_each_message(check_translated);
}
END_TEST

/* Numbers count as four digits, and strings as the longest name of a key. */
static int width_when_filled(const char *format)
{
    char text[MESSAGE_BYTES];
    int width = text_width(with_keys(text, sizeof text, format));
    for (const char *at = strchr(format, '%'); at && at[1]; at = strchr(at + 2, '%'))
        width += at[1] == 'd' ? 2 : at[1] == 's' ? 3 : 0;
    return width;
}

/* These are wrapped over several rows, and language/fit sees each of them on its screen. */
static bool is_paragraph(const char *english)
{
    static const char *const openings[] = {
        "Clear the board,",
        "Clear eleven stages",
        "Put the picture back",
        "Two tiles of a kind go",
        "Everyone has the same board",
        "Finish one row",
        "Slide tiles into the gap until",
        "A row's last two",
        "Sometimes 4",
        "The clock runs from",
        "Every row goes",
        "A column's pair",
        "Now a whole board",
        "Clear one stage",
        "Clear the board by",
        "The host knows you",
        "The quick way",
        "Every solve that",
    };
    for (int i = 0; i < COUNT_OF(openings); i++)
        if (strncmp(english, openings[i], strlen(openings[i])) == 0)
            return true;
    return false;
}

static void check_width(const char *english, const char *chinese)
{
    if (is_paragraph(english))
        return;
    ck_assert_msg(width_when_filled(english) <= MESSAGE_LINE_WIDTH, "too wide: %s", english);
    ck_assert_msg(width_when_filled(chinese) <= MESSAGE_LINE_WIDTH, "too wide: %s", chinese);
}

START_TEST(every_message_but_a_paragraph_fits_the_message_line)
{
    for_each_message(check_width);
}
END_TEST

static void check_keys(const char *english, const char *chinese)
{
    char english_shown[MESSAGE_BYTES];
    char chinese_shown[MESSAGE_BYTES];
    for (const char *at = strchr(english, '{'); at; at = strchr(at + 1, '{')) {
        char key[KEY_NAME_BYTES];
        text_format(key, sizeof key, "%.*s", (int)strcspn(at, "}") + 1, at);
        ck_assert_msg(strstr(chinese, key), "\"%s\" lacks %s", chinese, key);
    }
    ck_assert_msg(!strchr(with_keys(english_shown, MESSAGE_BYTES, english), '{') &&
                      !strchr(with_keys(chinese_shown, MESSAGE_BYTES, chinese), '{'),
                  "\"%s\" names an action that the keymap lacks", english);
}

START_TEST(every_key_that_a_message_names_is_in_the_keymap_and_the_translation)
{
    for_each_message(check_keys);
}
END_TEST

Suite *language_catalogue_suite(void)
{
    Suite *suite = suite_create("language/catalogue");
    TCase *tests = suite_add_case(suite, "catalogue");
    tcase_add_test(tests, every_message_is_translated);
    tcase_add_test(tests, every_message_but_a_paragraph_fits_the_message_line);
    tcase_add_test(tests, every_key_that_a_message_names_is_in_the_keymap_and_the_translation);
    return suite;
}
