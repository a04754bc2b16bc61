/* The locale, and the language of messages. Translations are compiled in, because each system's
 * gettext has its own idea of which locales must be installed, and of how one is chosen. */
#ifndef SYSTEM_LANGUAGE_H
#define SYSTEM_LANGUAGE_H

#include "base/text.h"

#include <stdbool.h>

#define _(message) language_translate(message)

/* Takes the character set from the environment, and speaks English. */
void language_start(void);

/* Whether the player's terminal takes UTF-8. */
bool language_has_utf8(void);

/* Without UTF-8 the language stays English. */
void language_choose(enum language language);
bool language_is_chinese(void);

/* In the chosen language; `message` itself if it has no translation. */
const char *language_translate(const char *message) __attribute__((format_arg(1)));

struct translation {
    const char *english, *chinese;
};

/* Make writes this table from po/zh_CN.po, in strcmp's order of the English. */
extern const struct translation catalogue[];
extern const size_t catalogue_count;

#endif
