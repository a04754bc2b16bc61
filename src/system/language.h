/* The locale, and translation through gettext. */
#ifndef SYSTEM_LANGUAGE_H
#define SYSTEM_LANGUAGE_H

#include "base/languages.h"

#include <libintl.h>
#include <stdbool.h>

#define _(message) gettext(message)

/* `program` is argv[0]: a program in its build tree finds the translations beside it. */
void language_start(const char *program);

/* Whether the player's terminal takes UTF-8. */
bool language_has_utf8(void);

/* Without UTF-8 the language stays English. */
void language_choose(enum language language);
bool language_is_chinese(void);

#endif
