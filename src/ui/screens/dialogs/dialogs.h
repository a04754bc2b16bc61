/* Small screens that others open: the help, and a question with a typed answer. */
#ifndef UI_SCREENS_DIALOGS_DIALOGS_H
#define UI_SCREENS_DIALOGS_DIALOGS_H

#include "ui/runtime/app.h"
#include "ui/widgets/widgets.h"

/* The texts are translated already. */
struct help_page {
    const char *title, *paragraph;
    const struct hint *keys; /* up to ACTION_NONE; a word replaces the keymap's help */
    const char *status;      /* NULL to say that the keys can be used */
};

/* Pressing or clicking one of its keys closes the help, and uses that key. */
void show_help(struct app *app, struct help_page page);

/* The texts are marked with N_. `accept` may refuse an answer, with a message. */
struct question {
    const char *title, *text;
    int width; /* no more than NAME_WIDTH */
    bool (*accept)(struct app *app, const char *answer);
};

void show_prompt(struct app *app, struct question question, const char *text);

#endif
