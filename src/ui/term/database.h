/* What the terminfo database and the environment say of the terminal. */
#ifndef UI_TERM_DATABASE_H
#define UI_TERM_DATABASE_H

#include "ui/term/look.h"

struct description {
    const char *name;        /* TERM, or a known terminal that stands in for it */
    struct look look;        /* the most that the terminal shows */
    enum depth listed_depth; /* the most that curses gives under that name */
};

/* False if the terminal cannot move its cursor. These change the environment, so they must be
 * called before any thread starts. */
bool database_describe(struct description *description);

/* Lets curses find the described terminal, with 24-bit colour added, as TERMINFO_NAME. */
bool database_add_rgb_entry(void);

/* Frees what database_describe loaded. Curses loads a copy of its own. */
void database_close(void);

#endif
