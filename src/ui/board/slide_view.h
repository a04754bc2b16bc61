/* A sliding board on screen, with the finished picture beside it. It never changes a board. */
#ifndef UI_BOARD_SLIDE_VIEW_H
#define UI_BOARD_SLIDE_VIEW_H

#include "core/slide/method.h"
#include "ui/board/slide_tile.h"
#include "ui/widgets/widgets.h"

struct slide_view {
    int tipped, refused; /* tiles; 0 for none */
    int64_t refused_until;
    bool shows_goal;
    bool is_taught; /* in the lesson, which goes by rows */
    bool is_raced;

    /* The step of the method that is being explained; 0 for none. */
    int tile_due;
    struct method_aim aim;

    /* The gap follows the pointer only from the cell where the pointer was last seen. */
    bool has_seen_pointer;
    int pointer_cell;

    struct motion glide, win;
    enum slide_move glide_move;
    int glide_count; /* tiles moving together */

    struct picture picture;
    struct pieces pieces;
};

/* Takes over the picture. */
void slide_view_set_picture(struct slide_view *view, const struct picture *picture,
                            const struct slide_board *board);
void slide_view_free(struct slide_view *view);

/* Returns how many tiles the command slides, and which way. After a hover that slides any, ask
 * again: the way to the pointer may have a corner. */
int slide_view_act(struct slide_view *view, struct display *display,
                   const struct slide_board *board, struct command command, enum slide_move *move);

/* Stops the gap following the pointer, until the pointer touches it again. */
void slide_view_let_go(struct slide_view *view);

/* Marks the guide's step; with NULL, none. */
void slide_view_explain(struct slide_view *view, const struct method_guide *guide);

/* The board has changed: drops the marks and the animation. */
void slide_view_reset(struct slide_view *view);

/* Shows the move that led to `board`, in no more than `limit` milliseconds. */
void slide_view_animate(struct slide_view *view, const struct display *display,
                        const struct slide_board *board, enum slide_move move, int limit);

struct rect slide_least_area(const struct slide_board *board);

/* Why the board shows numbers in `area` though it has a picture, and what would help; or NULL. */
const char *slide_view_why_no_picture(const struct slide_view *view, const struct canvas *canvas,
                                      const struct slide_board *board, struct rect area,
                                      char buffer[LINE_BYTES]);

/* The board by itself, as large as it can be in the middle of `area`. */
void slide_view_draw_alone(const struct slide_view *view, struct display *display,
                           const struct slide_board *board, struct rect area);

/* The cells that it then takes up. */
struct rect slide_view_place_alone(const struct slide_view *view, const struct canvas *canvas,
                                   const struct slide_board *board, struct rect area);

/* Returns the free room beside the board, which may have no width. With `keep_side_free` no
 * picture is drawn there. */
struct rect slide_view_draw(const struct slide_view *view, struct display *display,
                            const struct slide_board *board, struct rect area, bool keep_side_free);

#endif
