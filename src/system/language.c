#include "system/language.h"

#include "base/array.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool speaks_chinese;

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
    const char *dot = strchr(locale, '.');
    const char *codeset = dot ? dot + 1 : locale;
    return strncasecmp(codeset, "utf-8", 5) == 0 || strncasecmp(codeset, "utf8", 4) == 0;
}

/* The list in LANGUAGE outranks any locale but C. Its first language that we speak decides. */
static bool environment_prefers_chinese(void)
{
    const char *locale = requested_locale("LC_MESSAGES");
    const char *list = getenv("LANGUAGE");
    if (strcmp(locale, "C") == 0)
        return false;
    while (list && *list) {
        if (text_starts_with(list, "zh") || text_starts_with(list, "en"))
            return text_starts_with(list, "zh");
        list += strcspn(list, ":");
        list += strspn(list, ":");
    }
    return text_starts_with(locale, "zh");
}

void language_start(void)
{
    /* SSH passes on locale names that the host may lack, and an older macOS has no C.UTF-8. */
    const char *locale = setlocale(LC_CTYPE, "");
    if (!locale && names_utf8(requested_locale("LC_CTYPE"))) {
        if (!setlocale(LC_CTYPE, "C.UTF-8"))
            setlocale(LC_CTYPE, "en_US.UTF-8");
    }
    language_choose(LANGUAGE_ENGLISH);
}

bool language_has_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void language_choose(enum language language)
{
    bool chinese = language == LANGUAGE_CHINESE ||
                   (language == LANGUAGE_AUTO && environment_prefers_chinese());
    speaks_chinese = chinese && language_has_utf8();
    /* This is only for strerror, which stays English on a system without this locale. */
    setlocale(LC_MESSAGES, speaks_chinese ? "zh_CN.UTF-8" : "C");
}

bool language_is_chinese(void)
{
    return speaks_chinese;
}

static int compare_english(const void *message, const void *translation)
{
    return strcmp(message, ((const struct translation *)translation)->english);
}

const char *language_translate(const char *message)
{
    if (!speaks_chinese)
        return message;
    const struct translation *found =
        bsearch(message, catalogue, catalogue_count, sizeof *catalogue, compare_english);
    return found ? found->chinese : message;
}
