/* What the terminfo database and the environment say of the terminal. Curses ignores COLORTERM, and
 * the stock 24-bit entries are often missing. So it is given an entry of our own making: the
 * terminal's, with RGB added and with what must not be used taken out. */
#ifndef TERM_CAPABILITIES_H
#define TERM_CAPABILITIES_H

#include "term/graphics/pixels.h"
#include "term/input.h"

#define TERMINFO_NAME "lianpin"

enum {
    ANY_INK = 256 /* the ink of a space, for which the published entry sends nothing */
};

/* A row of the table in terminals.c. */
struct terminal {
    /* It is known by patterns for its name (XTVERSION), for its model (DA2) if it gives no name,
     * and for TERM; or by a variable that it sets. */
    const char *name, *model, *term, *variable;
    unsigned protocols; /* a set of those that work, if it claims them */
    enum depth depth;   /* that it has, whatever TERM says */
    bool is_tried;      /* its pixels have been seen to work */
    bool is_relay;      /* it answers in place of the player's terminal, even if that has gone */
    bool lacks_rgb;     /* whatever COLORTERM says */
    bool is_console;    /* its font has few characters */
    bool is_not_asked;  /* it would take the questions for something else */
};

/* These never return NULL. What the environment has made known, the answers do not change. */
const struct terminal *terminal_of_environment(const char *term);
const struct terminal *terminal_of_answers(const struct terminal *known, const char *name,
                                           const char *model);

struct capabilities {
    const char *name;        /* TERM, or a known terminal that stands in for it */
    struct look look;        /* the most that the terminal shows */
    enum depth listed_depth; /* the most that curses gives under that name */
    bool may_have_rgb;       /* or any depth that its answers show */
    const struct terminal *terminal;
    struct key_spelling keys[KEY_SPELLINGS];
};

/* False if the terminal cannot move its cursor. These change the environment, so they must be
 * called before any thread starts. */
bool capabilities_read(struct capabilities *capabilities);

/* Lets curses find the described terminal as TERMINFO_NAME: without what some terminals get wrong,
 * and if asked with 24-bit colour. */
bool capabilities_publish(bool with_rgb);

/* The published entry does not send a colour twice running. After this it sends the next ones. */
void capabilities_forget_colours(void);

/* Frees what capabilities_read loaded. Curses loads a copy of its own. */
void capabilities_close(void);

#endif
