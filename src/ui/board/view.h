/* Either game's board on screen, for the screens that do not care which. A view turns commands into
 * moves and follows a game's events, but never changes the game. */
#ifndef UI_BOARD_VIEW_H
#define UI_BOARD_VIEW_H

#include "core/game.h"
#include "ui/board/link_view.h"
#include "ui/board/slide_view.h"

struct view {
    struct link_view link;
    struct slide_view slide;
};

/* Takes over the picture, which is for a sliding game. */
void view_start(struct view *view, const struct game *game, const struct picture *picture);
void view_free(struct view *view);

/* Returns how many times the player wants to make `move`, which is then legal. */
int view_act(struct view *view, struct display *display, const struct game *game,
             struct command command, struct event *move);

/* Shows the game's latest event. `beat` is the milliseconds until the next, or 0 for no hurry. */
void view_follow(struct view *view, const struct display *display, const struct game *game,
                 int beat);

/* Points out a move that could be made now. */
void view_show_tip(struct view *view, const struct game *game, const struct event *move);

/* The window in which the board would just fit `area`, if the margins round that stayed the same.
 */
struct extent view_least_window(const struct canvas *canvas, const struct game *game,
                                struct rect area);

/* Returns the place for a panel: beside the board if there is room, or else `area`. */
struct rect view_draw(const struct view *view, struct display *display, const struct game *game,
                      struct rect area, bool panel_follows);

#endif
