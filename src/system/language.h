/* The locale, and the language of messages. */
#ifndef SYSTEM_LANGUAGE_H
#define SYSTEM_LANGUAGE_H

#include "base/languages.h"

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

#endif
