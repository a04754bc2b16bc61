#include "system/language.h"

#include "base/array.h"
#include "base/text.h"

#include <langinfo.h>
#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

/* What the locale variables ask for, whether or not this host has such a locale. */
static const char *requested_locale(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C";
}

static bool names_utf8(const char *locale)
{
    const char *codeset = strchr(locale, '.') ? strchr(locale, '.') + 1 : locale;
    return strncasecmp(codeset, "utf-8", 5) == 0 || strncasecmp(codeset, "utf8", 4) == 0;
}

static void use_any_utf8_locale(int category)
{
    /* From 2.39, glibc translates nothing in a locale that is called C.UTF-8, which may be the only
     * one there is. Asked for it with a territory, it loads the same locale and does translate. */
    static const char *const names[] = {"C_ZZ.UTF-8", "en_US.UTF-8", "zh_CN.UTF-8", "C.UTF-8"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (setlocale(category, names[i]))
            return;
}

static void find_translations(const char *program)
{
    char binary[PATH_MAX];
    char beside[PATH_MAX];
    char catalogue[PATH_MAX];
    const char *folder = LOCALEDIR;
    /* A build may be reached through a link, or through PATH, which leaves only a bare name. */
    if (realpath(strchr(program, '/') ? program : "/proc/self/exe", binary)) {
        text_format(beside, sizeof beside, "%s/locale", dirname(binary));
        text_format(catalogue, sizeof catalogue, "%s/zh_CN/LC_MESSAGES/" PACKAGE ".mo", beside);
        folder = access(catalogue, R_OK) == 0 ? beside : folder;
    }
    bindtextdomain(PACKAGE, folder);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
}

/* LANGUAGE, a list, outranks the locale; the first language in it that we speak decides. */
static bool environment_prefers_chinese(void)
{
    const char *locale = requested_locale("LC_MESSAGES");
    const char *list = strcmp(locale, "C") != 0 ? getenv("LANGUAGE") : NULL;
    for (; list && *list; list += strcspn(list, ":"), list += *list == ':')
        if (strncmp(list, "zh", 2) == 0 || strncmp(list, "en", 2) == 0)
            return *list == 'z';
    return strncmp(locale, "zh", 2) == 0;
}

/* Read once, because choosing a language overwrites LANGUAGE. */
static bool prefers_chinese;
static bool speaks_chinese;

void language_start(const char *program)
{
    /* SSH passes on locale names that the host may lack. */
    if (!setlocale(LC_CTYPE, "") && names_utf8(requested_locale("LC_CTYPE")))
        use_any_utf8_locale(LC_CTYPE);
    use_any_utf8_locale(LC_MESSAGES);
    prefers_chinese = environment_prefers_chinese();
    find_translations(program);
    language_choose(LANGUAGE_ENGLISH);
}

bool language_has_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void language_choose(enum language language)
{
    bool chinese = language == LANGUAGE_CHINESE || (language == LANGUAGE_AUTO && prefers_chinese);
    speaks_chinese = chinese && language_has_utf8();
    /* Naming the domain again makes gettext forget what it has looked up. */
    if (setenv("LANGUAGE", speaks_chinese ? "zh_CN" : "C", 1) == 0)
        textdomain(PACKAGE);
}

bool language_is_chinese(void)
{
    return speaks_chinese;
}
