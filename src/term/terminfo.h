/* Builds a compiled terminfo entry, in the format of term(5). Curses ignores COLORTERM, and the
 * stock 24-bit entries are often missing, so we give it the terminal's own entry with RGB added.
 * The same way takes out what must not be used. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "base/text.h"

#define TERMINFO_NAME "lianpin"

enum {
    TERMINFO_ROOM = 512
};

/* Capabilities in the standard order. One that is absent is 0, negative or NULL, by its type. */
struct terminfo {
    bool has_rgb;
    int flag_count, number_count, string_count;
    int flags[TERMINFO_ROOM], numbers[TERMINFO_ROOM];
    const char *strings[TERMINFO_ROOM];
};

/* Writes a value for the TERMINFO variable. */
void terminfo_write(struct text *out, const struct terminfo *entry);

#endif
