#include "ui/board/slide_view.h"

#include "base/numbers.h"
#include "system/language.h"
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

/* Which corner a pointer has cut on its way to `cell`. A hand carries on as it was going if that
 * leads there, and hardly ever doubles back. */
static int corner_before(const struct slide_view *view, const struct slide_board *board, int cell)
{
    int column = board->black_index % board->width;
    int in_same_row = board->black_index - column + cell % board->width;
    int in_same_column = cell - cell % board->width + column;
    enum slide_move sideways;
    enum slide_move upright;
    slide_run_to(board, in_same_row, &sideways);
    slide_run_to(board, in_same_column, &upright);
    if (view->glide_move == upright || view->glide_move == slide_opposite(sideways))
        return in_same_column;
    return in_same_row;
}

static int follow_pointer(struct slide_view *view, const struct slide_board *board, int cell,
                          enum slide_move *move)
{
    bool is_armed = view->has_seen_pointer && view->pointer_cell == board->black_index;
    if (is_armed && cell != board->black_index && slide_run_to(board, cell, move) == 0)
        cell = corner_before(view, board, cell);
    view->has_seen_pointer = true;
    view->pointer_cell = cell;
    return is_armed ? slide_run_to(board, cell, move) : 0;
}

static int take_click(struct slide_view *view, struct display *display,
                      const struct slide_board *board, int cell, enum slide_move *move)
{
    int count = slide_run_to(board, cell, move);
    ring_bell(display);
    if (count == 1 || (count > 1 && display_setting(display, SETTING_POINTER) >= POINTER_RUNS))
        return count;
    if (count > 1 && !display->has_told_of_runs) {
        say(display, TONE_BRIGHT, "%s",
            _("In Settings, one click can be made to slide a whole run of tiles."));
        display->has_told_of_runs = true;
    }
    view->refused = board->tiles[cell];
    view->refused_until = display->now + REFUSAL_MS;
    view->glide.duration = 0;
    return 0;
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
        if (display_setting(display, SETTING_REVERSE))
            *move = slide_opposite(*move);
        view->shows_goal = false;
        return slide_source(board, board->black_index, *move) >= 0 ? 1 : 0;
    }
    if (command.action == ACTION_HOVER && command.index >= 0 && !view->shows_goal)
        return follow_pointer(view, board, command.index, move);
    if (is_click || command.action == ACTION_HOVER)
        slide_view_let_go(view);
    if (!is_click)
        return 0;
    return take_click(view, display, board, command.index, move);
}

void slide_view_let_go(struct slide_view *view)
{
    view->has_seen_pointer = false;
}

void slide_view_explain(struct slide_view *view, const struct method_guide *guide)
{
    view->tile_due = guide ? guide->step.tile : 0;
    view->aim = guide ? method_aim_of(&guide->board, &guide->step) : (struct method_aim){0};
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
