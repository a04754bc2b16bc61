/* Holds the man pages and the shell completions against the program's tables, both ways. */
#include "base/array.h"
#include "base/text.h"
#include "cli/options.h"
#include "picture/art/gallery.h"
#include "picture/picture.h"
#include "suites.h"
#include "support/sandbox.h"
#include "ui/keys/key_names.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum list {
    COMMANDS,
    OPTIONS,
    KEYS,
    ACTIONS,
    SHIFTS,
    SHAPES,
    TILE_SETS,
    PICTURES,
    LIST_COUNT
};

/* Names of a list lie in a file between `start` and `end`. Each run of them follows a `mark`, and
 * goes up to one of the characters in `stop`. */
struct place {
    enum list list;
    const char *file, *start, *end, *mark, *stop;
};

enum {
    MOST_PLACES = 12,
    MOST_NAMES = 128 /* in a list */
};

_Static_assert((int)ACTION_COUNT <= MOST_NAMES, "the longest list fits");

/* clang-format off */
#define MANUAL(folder, commands, options, keys, actions) { \
    {COMMANDS, folder "lianpin.6", "\n.Sh " commands "\n", "\n.Sh ", "\n.It Cm ", "\n"}, \
    {COMMANDS, folder "lianpin-host.8", "\n.Sh SYNOPSIS\n", "\n.Sh ", "\n.Cm ", "\n"}, \
    {OPTIONS, folder "lianpin.6", "\n.Sh " options "\n", "\n.Sh ", "\n.It Fl -", " \n"}, \
    {OPTIONS, folder "lianpin-host.8", "\n.Sh " options "\n", "\n.Sh ", "\n.It Fl -", " \n"}, \
    {KEYS, folder "lianpin.6", "\n.Sh " keys "\n", "\n.It Ic Ctrl-", "\n.It Ic ", "\n"}, \
    {KEYS, folder "lianpin.6", "\n.It Ic z\n", "\n.It ", "\n.It Ic ", "\n"}, \
    {ACTIONS, folder "lianpin.5", "\n.Ss " actions "\n", "\n.Sh ", "\n.Cm ", "\n"}, \
    {SHIFTS, folder "lianpin.6", "\n.It Cm none", "\n.El", "\n.It Cm ", "\n"}, \
    {SHAPES, folder "lianpin.6", "\n.It Fl -shape ", "\n.It ", "\n.Cm ", "\n"}, \
    {TILE_SETS, folder "lianpin.6", "\n.It Fl -tiles ", "\n.It ", "\n.Cm ", "\n"}, \
    {PICTURES, folder "lianpin.6", "\n.It Fl -picture ", "\n.It ", "\n.Cm ", "\n"}}
/* clang-format on */

#define BASH "src/data/lianpin.bash"
#define ZSH "src/data/lianpin.zsh"

/* A document that has a list at all has the whole of it, in one place or spread over several. */
static const struct place documents[][MOST_PLACES] = {
    MANUAL("man/", "COMMANDS", "OPTIONS", "KEYS", "Actions"),
    MANUAL("man/zh_CN/", "命令", "选项", "按键", "动作"),
    {{COMMANDS, BASH, " 1:*)", ";;", "words='", "'"},
     {OPTIONS, BASH, "== -* ]]", "else", "--", " \n'"},
     {SHIFTS, BASH, "--shift)", ";;", "words='", "'"},
     {SHAPES, BASH, "--shape)", ";;", "words='", "'"},
     {TILE_SETS, BASH, "--tiles)", ";;", "words='", "'"},
     {PICTURES, BASH, "--picture)", ";;", "words='", "'"}},
    {{COMMANDS, ZSH, "'1:command", "\n", ":(", ")"},
     {OPTIONS, ZSH, "_arguments", "'1:", "--", "=["},
     {SHIFTS, ZSH, "--shift=", "\n", ":(", ")"},
     {SHAPES, ZSH, "--shape=", "\n", ":(", ")"},
     {TILE_SETS, ZSH, "--tiles=", "\n", ":(", ")"},
     {PICTURES, ZSH, "'pictures:", "\n", ":(", ")"}},
};

/* The four arrows are bound one by one, and the menus' entries are given as a range. */
static const char *documented_id(int action)
{
    bool is_inner_entry = action > ACTION_ENTRY_1 && action < ACTION_ENTRY_10;
    return action == ACTION_MOVE || is_inner_entry || !keymap[action].id ? "" : keymap[action].id;
}

/* NULL past the end, and empty for an entry that has no name to document. */
static const char *name_in(enum list list, int i)
{
    static char key[KEY_NAME_BYTES];
    switch (list) {
    case COMMANDS:
        return i < COMMAND_COUNT ? command_table[i].name : NULL;
    case OPTIONS:
        return i < OPTION_TOTAL ? option_table[i].name : NULL;
    case KEYS:
        return i >= ACTION_COUNT ? NULL : keymap[i].help ? key_name(key, i) : "";
    case ACTIONS:
        return i < ACTION_COUNT ? documented_id(i) : NULL;
    case SHIFTS:
        return i < SHIFT_COUNT ? link_shift_names[i] : NULL;
    case SHAPES:
        return i < SHAPE_COUNT ? link_shape_names[i] : NULL;
    case TILE_SETS:
        return i < TILE_SET_COUNT ? setting_table[SETTING_TILES].choices[i] : NULL;
    default:
        return i < SCENE_COUNT ? scenes[i].name : i == SCENE_COUNT ? PICTURE_NUMBERS : NULL;
    }
}

/* In a man page, an operand or punctuation may follow. A full stop is also a key. */
static bool ends_names(const char *word, enum list list)
{
    return strcmp(word, "Op") == 0 || strcmp(word, "Ar") == 0 || strcmp(word, "Ns") == 0 ||
           (strcmp(word, ".") == 0 && list != KEYS);
}

/* Marks each name among `words`, every one of which must be in the list. */
static void find_names(char *words, enum list list, const char *document, bool found[MOST_NAMES])
{
    static const char separators[] = " \n,|\\&";
    char *rest = NULL;
    for (char *word = strtok_r(words, separators, &rest); word && !ends_names(word, list);
         word = strtok_r(NULL, separators, &rest)) {
        const char *name = strcmp(word, "方向键") == 0 ? "Arrows" : word;
        int i = 0;
        while (name_in(list, i) && strcmp(name_in(list, i), name) != 0)
            i++;
        ck_assert_msg(name_in(list, i), "%s has \"%s\", which the program lacks", document, word);
        found[i] = true;
    }
}

static void find_names_at(const struct place *place, bool found[MOST_NAMES])
{
    char path[PATH_MAX];
    char *text =
        sandbox_read(text_format(path, sizeof path, "%s/%s", source_directory(), place->file));
    const char *start = strstr(text, place->start);
    const char *end = start ? strstr(start + strlen(place->start), place->end) : NULL;
    ck_assert_msg(end, "%s has no \"%s\"", place->file, place->start);
    for (const char *at = end ? strstr(start, place->mark) : NULL; at && at < end;
         at = strstr(at, place->mark)) {
        char words[512];
        at += strlen(place->mark);
        text_format(words, sizeof words, "%.*s", (int)strcspn(at, place->stop), at);
        find_names(words, place->list, place->file, found);
    }
    free(text);
}

START_TEST(a_document_has_the_programs_names_and_no_others)
{
    const struct place *places = documents[_i];
    bool found[LIST_COUNT][MOST_NAMES] = {0};
    int count = 0;
    for (; count < MOST_PLACES && places[count].file; count++)
        find_names_at(&places[count], found[places[count].list]);
    for (const struct place *place = places; place < places + count; place++)
        for (int i = 0; name_in(place->list, i); i++)
            ck_assert_msg(!*name_in(place->list, i) || found[place->list][i], "%s lacks \"%s\"",
                          place->file, name_in(place->list, i));
}
END_TEST

Suite *language_manuals_suite(void)
{
    Suite *suite = suite_create("language/manuals");
    tcase_add_loop_test(suite_add_case(suite, "manuals"),
                        a_document_has_the_programs_names_and_no_others, 0, COUNT_OF(documents));
    return suite;
}
