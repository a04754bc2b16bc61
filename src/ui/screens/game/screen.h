/* What the files of the game screen share. */
#ifndef UI_SCREENS_GAME_SCREEN_H
#define UI_SCREENS_GAME_SCREEN_H

#include "ui/screens/game/decors/decor.h"
#include "ui/screens/game/game.h"

struct game_screen {
    struct screen screen;
    struct shown_game shown;
    const struct decor *decor;
    bool offers_lesson; /* until the first move */
    struct motion celebration;
    int64_t shows_unranked_until;
    uint32_t board_key; /* the last that acted on the board; 0 for the mouse */
    int64_t board_key_at;
    enum pointer_habit habit_without_hover; /* to go back to, in a speed run */
};

extern const struct screen_type game_screen_type;

/* Goes on to a game like this one on the same screen. The picture stays, and the player goes on
 * clicking or typing as before. */
void game_screen_go_to(struct game_screen *screen, struct game_request request);

/* In actions.c. */
void game_screen_act(struct screen *base, struct command command);
const char *game_screen_question(const struct screen *base, struct command command);
bool game_screen_use_back(struct screen *base);
bool game_screen_use_key(struct screen *base, uint32_t key);
/* Whether the key is part of a label just now. */
bool game_screen_labels_take(const struct game_screen *screen, uint32_t key);

/* In speed_keys.c. The second returns whether it has used the action. */
const char *speed_keys_question(const struct play *play, enum action action);
bool speed_keys_act(struct game_screen *screen, enum action action);
void speed_keys_paste(struct screen *base, const char *text);
void speed_keys_warn_on_leaving(const struct game_screen *screen);

/* In hints.c. */
void game_screen_choose_hints(const struct game_screen *screen, struct hint hints[ACTION_COUNT]);
void game_screen_show_help(const struct game_screen *screen);

/* In combo.c. The status is NULL unless a combo is going. */
void game_screen_draw_points(const struct shown_game *shown);
const char *game_screen_combo_status(const struct shown_game *shown, char buffer[LINE_BYTES]);

/* In news.c and draw.c. */
void game_screen_hear(void *context, struct news news);
void game_screen_draw(const struct screen *base, struct canvas *canvas);

#endif
