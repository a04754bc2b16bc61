/* The ways to play a game besides its four levels, as its menu lists them. */
#ifndef UI_SCREENS_MENUS_WAYS_H
#define UI_SCREENS_MENUS_WAYS_H

#include "store/history.h"
#include "ui/runtime/app.h"
#include "ui/widgets/widgets.h"

struct way {
    enum action action;
    const char *label, *explanation; /* marked with N_; way_explanation has those with figures */
    /* `level` has the rules of the one that is selected. */
    void (*open)(struct app *app, struct rules level);
};

/* Returns how many there are. */
int ways_of(enum puzzle puzzle, const struct way **ways);

/* What the explanations tell of the player. */
struct ways_news {
    struct game_summary arcade_run; /* with an id of 0 there is none */
    enum daily_outcome today;
    int streak;
};

struct ways_news ways_look_up(struct app *app, enum puzzle puzzle);
const char *way_explanation(char buffer[LINE_BYTES], const struct way *way, int level,
                            const struct ways_news *news);

#endif
