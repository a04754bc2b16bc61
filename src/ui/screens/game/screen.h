/* The screen on which a game of any mode is played. For the files of this folder. */
#ifndef UI_SCREENS_GAME_SCREEN_H
#define UI_SCREENS_GAME_SCREEN_H

#include "play/play.h"
#include "ui/board/view.h"
#include "ui/runtime/app.h"
#include "ui/screens/game/decor.h"

struct game_screen {
    struct screen screen;
    struct play play;
    struct view view;
    const struct decor *decor;

    enum action armed;  /* pressed once, and waiting for a second press */
    bool offers_lesson; /* until the first move */
    struct motion celebration;
    int64_t shows_unranked_until;
};

extern const struct screen_type game_screen_type;

/* Takes over the game and the picture. */
void game_screen_begin(struct game_screen *screen, struct opened_game *opened,
                       const struct picture *picture, const struct race *race);

/* Puts another game in place of the one in play, with the same picture. */
void game_screen_replace(struct game_screen *screen, struct opened_game *opened);

/* In actions.c, news.c and draw.c. */
void game_screen_act(struct screen *base, struct command command);
bool game_screen_intercept(struct screen *base, struct input input);
bool game_screen_labels_take(const struct game_screen *screen, uint32_t key);
void game_screen_hear(void *context, struct news news);
void game_screen_draw(struct screen *base, struct canvas *canvas);

#endif
