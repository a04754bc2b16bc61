/* Holds the man pages and the shell completions against the program's tables, both ways. */
#include "base/array.h"
#include "base/text.h"
#include "cli/options.h"
#include "picture/picture.h"
#include "picture/scenes.h"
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
    SHIFTS,
    SHAPES,
    TILE_SETS,
    PICTURES,
    LIST_COUNT
};

/* The names of a list lie between `start` and `end`. Each run of them follows a `mark`, and
 * goes up to one of the characters in `stop`. */
struct place {
    const char *start, *end, *mark, *stop;
};

#define MANUAL(commands, options, keys)                                                            \
    {                                                                                              \
        [COMMANDS] = {"\n.Sh " commands "\n", "\n.Sh ", "\n.It Cm ", "\n"},                        \
        [OPTIONS] = {"\n.Sh " options "\n", "\n.Sh ", "\n.It Fl -", " \n"},                        \
        [KEYS] = {"\n.Sh " keys "\n", "\n.It Ic Ctrl-", "\n.It Ic ", "\n"},                        \
        [SHIFTS] = {"\n.Bl -tag", "\n.El", "\n.It Cm ", "\n"},                                     \
        [SHAPES] = {"\n.It Fl -shape ", "\n.It ", "\n.Cm ", "\n"},                                 \
        [TILE_SETS] = {"\n.It Fl -tiles ", "\n.It ", "\n.Cm ", "\n"},                              \
        [PICTURES] = {"\n.It Fl -picture ", "\n.It ", "\n.Cm ", "\n"},                             \
    }

static const struct {
    const char *name;
    struct place places[LIST_COUNT];
} documents[] = {
    {"man/lianpin.6", MANUAL("COMMANDS", "OPTIONS", "KEYS")},
    {"man/zh_CN/lianpin.6", MANUAL("命令", "选项", "按键")},
    {"src/data/lianpin.bash",
     {[COMMANDS] = {" 1:*)", ";;", "words='", "'"},
      [OPTIONS] = {"== -* ]]", "else", "--", " \n'"},
      [SHIFTS] = {"--shift)", ";;", "words='", "'"},
      [SHAPES] = {"--shape)", ";;", "words='", "'"},
      [TILE_SETS] = {"--tiles)", ";;", "words='", "'"},
      [PICTURES] = {"--picture)", ";;", "words='", "'"}}},
    {"src/data/lianpin.zsh",
     {[COMMANDS] = {"'1:command", "\n", ":(", ")"},
      [OPTIONS] = {"_arguments", "'1:", "--", "=["},
      [SHIFTS] = {"--shift=", "\n", ":(", ")"},
      [SHAPES] = {"--shape=", "\n", ":(", ")"},
      [TILE_SETS] = {"--tiles=", "\n", ":(", ")"},
      [PICTURES] = {"'pictures:", "\n", ":(", ")"}}},
};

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

/* Returns a bit for each name among `words`, every one of which must be in the list. */
static uint64_t find_names(char *words, enum list list, const char *document)
{
    static const char separators[] = " \n,|\\&";
    uint64_t found = 0;
    char *rest = NULL;
    for (char *word = strtok_r(words, separators, &rest); word && !ends_names(word, list);
         word = strtok_r(NULL, separators, &rest)) {
        const char *name = strcmp(word, "方向键") == 0 ? "Arrows" : word;
        int i = 0;
        while (name_in(list, i) && strcmp(name_in(list, i), name) != 0)
            i++;
        ck_assert_msg(name_in(list, i), "%s has \"%s\", which the program lacks", document, word);
        found |= UINT64_C(1) << i;
    }
    return found;
}

static void check_list(const char *text, struct place place, enum list list, const char *document)
{
    const char *start = strstr(text, place.start);
    const char *end = start ? strstr(start + strlen(place.start), place.end) : NULL;
    if (!end) {
        ck_abort_msg("%s has no \"%s\"", document, place.start);
        return;
    }
    uint64_t found = 0;
    for (const char *at = strstr(start, place.mark); at && at < end; at = strstr(at, place.mark)) {
        char words[512];
        at += strlen(place.mark);
        text_format(words, sizeof words, "%.*s", (int)strcspn(at, place.stop), at);
        found |= find_names(words, list, document);
    }
    for (int i = 0; name_in(list, i); i++)
        ck_assert_msg(!*name_in(list, i) || found >> i & 1, "%s lacks \"%s\"", document,
                      name_in(list, i));
}

START_TEST(a_document_has_the_programs_names_and_no_others)
{
    char path[PATH_MAX];
    const char *name = documents[_i].name;
    char *text = sandbox_read(text_format(path, sizeof path, "%s/%s", source_directory(), name));
    for (enum list list = 0; list < LIST_COUNT; list++)
        if (documents[_i].places[list].start)
            check_list(text, documents[_i].places[list], list, name);
    free(text);
}
END_TEST

Suite *language_manuals_suite(void)
{
    Suite *suite = suite_create("language/manuals");
    tcase_add_loop_test(suite_add_case(suite, "manuals"),
                        a_document_has_the_programs_names_and_no_others, 0, COUNT_OF(documents));
    return suite;
}
