/* Watching a game again, and its review. Each takes a copy of the game. A failure leaves a message
 * for the player, and no new screen. */
#ifndef UI_SCREENS_REVIEW_REVIEW_H
#define UI_SCREENS_REVIEW_REVIEW_H

#include "ui/runtime/app.h"

bool show_replay(struct app *app, const struct game *game, const char *picture_name);
/* In Link-Up, a replay with the solver's comments. A sliding review is a screen of its own. A
 * speed solve has to have ended: one that is not won is a DNF, and is only replayed. */
bool show_review(struct app *app, const struct game *game, const char *picture_name);
/* Either of those, of a stored game that the player may watch. */
bool show_stored(struct app *app, int64_t id,
                 bool (*show)(struct app *app, const struct game *game, const char *picture_name));

/* For the files of this folder. The sliding game is won. */
bool show_slide_review(struct app *app, const struct game *game, const char *picture_name);

/* What that review offers to watch. */
struct excerpt {
    int first_event;
    const char *title; /* marked with N_; NULL for the player's own game, which runs in real time */
};

void show_excerpt(struct app *app, const struct game *game, const char *picture_name,
                  struct excerpt excerpt);

#endif
