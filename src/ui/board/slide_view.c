#include "ui/board/slide_view.h"

#include "base/numbers.h"
#include "ui/widgets/widgets.h"

enum {
    GLIDE_MS = 90,
    REFUSAL_MS = 200,
    WIN_MS = 600
};

void slide_view_free(struct slide_view *view)
{
    picture_close(&view->picture);
}

void slide_view_set_picture(struct slide_view *view, const struct picture *picture,
                            const struct slide_board *board)
{
    slide_view_free(view);
    view->picture = *picture;
    study_pieces(&view->pieces, &picture->artwork, board);
}

static enum slide_move move_towards(struct direction direction)
{
    if (direction.down != 0)
        return direction.down > 0 ? SLIDE_DOWN : SLIDE_UP;
    return direction.across > 0 ? SLIDE_RIGHT : SLIDE_LEFT;
}

int slide_view_act(struct slide_view *view, struct display *display,
                   const struct slide_board *board, struct command command, enum slide_move *move)
{
    bool is_click = command.action == ACTION_CLICK;
    if (command.action == ACTION_VIEW || (view->shows_goal && is_click)) {
        view->shows_goal = !view->shows_goal;
        return 0;
    }
    if (is_arrow(command.action)) {
        *move = move_towards(direction_of(command.action));
        *move = display_setting(display, SETTING_REVERSE) ? slide_opposite(*move) : *move;
        view->shows_goal = false;
        return slide_source(board->width, board->height, board->black_index, *move) >= 0;
    }
    if ((!is_click && command.action != ACTION_HOVER) || view->shows_goal)
        return 0;
    int count = slide_run_to(board, command.index, move);
    /* A quick mouse skips cells, so hovering always takes runs. */
    if (count > 1 && is_click && !display_setting(display, SETTING_RUNS))
        count = 0;
    if (is_click)
        ring_bell(display);
    if (is_click && count == 0) {
        view->refused = board->tiles[command.index];
        view->refused_until = display->now + REFUSAL_MS;
        view->glide.duration = 0;
    }
    return count;
}

void slide_view_reset(struct slide_view *view)
{
    view->tipped = view->refused = 0;
    view->shows_goal = false;
    view->glide.duration = view->win.duration = 0;
}

void slide_view_animate(struct slide_view *view, const struct display *display,
                        const struct slide_board *board, enum slide_move move, int limit)
{
    bool joins_run =
        view->glide.duration > 0 && view->glide.start == display->now && view->glide_move == move;
    slide_view_reset(view);
    view->glide_count = joins_run ? view->glide_count + 1 : 1;
    view->glide_move = move;
    view->glide = motion_start(display, min_int(limit, GLIDE_MS));
    if (slide_is_solved(board)) {
        view->win = motion_start(display, WIN_MS);
        view->win.start += view->glide.duration;
    }
}
