/* A Link-Up board on screen: the cursor, the pick and the animation. It never changes a board. */
#ifndef UI_BOARD_LINK_VIEW_H
#define UI_BOARD_LINK_VIEW_H

#include "core/game.h"
#include "core/link/path.h"
#include "ui/board/link_layout.h"
#include "ui/widgets/display.h"

/* A cell in row 0 means none. */
struct link_view {
    struct cell cursor, pick;
    struct link_pair tip, blamed, refused;
    int64_t refused_until;
    struct link_board blockers; /* tiles that shut each other in */
    bool hides_cursor;          /* while the player clicks or types tiles */
    bool labelling;
    int typed_row;  /* which waits for its column; it may be off the board */
    int shown_kind; /* by a right click */

    /* The last pair: its line shows among the tiles where they were, and then they slide. */
    struct motion fade, slide;
    int taken_kind;
    struct link_path path; /* with no points unless the last event took a pair */
    struct link_trail trail;
};

/* Puts the cursor on the first tile. */
void link_view_home(struct link_view *view, const struct link_board *board);

/* Moves the cursor or picks. True when that makes a legal pair, which the caller then takes. */
bool link_view_act(struct link_view *view, struct display *display, const struct link_board *board,
                   struct command command, struct link_pair *pair);

/* Whether the key is part of a label just now, and so does not do its usual job. */
bool link_view_wants_key(const struct link_view *view, uint32_t key);

/* Takes such a key. True when that makes a legal pair. */
bool link_view_type(struct link_view *view, struct display *display, const struct link_board *board,
                    uint32_t key, struct link_pair *pair);

/* The board has changed: drops the pick, the marks and the animation. */
void link_view_reset(struct link_view *view);

/* Shows a pair being taken from `before`, in no more than `limit` milliseconds. */
void link_view_animate(struct link_view *view, const struct display *display,
                       const struct link_board *before, struct link_pair pair,
                       enum link_shift shift, int limit);

/* Only while the path has points. */
static inline struct link_pair link_view_last_pair(const struct link_view *view)
{
    return (struct link_pair){view->path.points[0], view->path.points[view->path.count - 1]};
}

/* Whether a click now comes too soon after the last pair for a hand to have aimed it. It was sent
 * ahead, like a key, and so means a cell of the real board. */
bool link_view_is_clicked_ahead(const struct link_view *view, int64_t now);

/* When the animation ends. */
int64_t link_view_rests_at(const struct link_view *view);

/* It goes by the board as it was dealt, and so stays the same through a game. */
struct link_layout link_view_layout(const struct display *display, const struct link_board *dealt,
                                    struct rect area);

void link_view_draw(const struct link_view *view, struct display *display, const struct game *game,
                    struct rect area);

#endif
