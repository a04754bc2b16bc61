#include "ui/board/slide_view.h"

#include "base/numbers.h"
#include "ui/widgets.h"

enum {
    GLIDE_MS = 90,
    REFUSAL_MS = 200,
    WIN_MS = 600
};

void slide_view_free(struct slide_view *view)
{
    image_free(&view->image);
    image_free(&view->preview);
}

int slide_view_act(struct slide_view *view, struct app *app, const struct slide_board *board,
                   struct command command, enum slide_move *move)
{
    bool is_click = command.action == ACTION_CLICK;
    if (command.action == ACTION_VIEW || (view->shows_goal && is_click)) {
        view->shows_goal = !view->shows_goal;
        return 0;
    }
    if (is_arrow(command.action)) {
        *move = (enum slide_move)(command.action - ACTION_UP);
        *move = app_setting(app, SETTING_REVERSE) ? slide_opposite(*move) : *move;
        view->shows_goal = false;
        return slide_source(board->width, board->height, board->black_index, *move) >= 0;
    }
    if ((!is_click && command.action != ACTION_HOVER) || view->shows_goal)
        return 0;
    int count = slide_run_to(board, command.index, move);
    /* A quick mouse skips cells, so hovering always takes runs. */
    if (count > 1 && is_click && !app_setting(app, SETTING_RUNS))
        count = 0;
    if (is_click)
        app_ring(app);
    if (is_click && count == 0) {
        view->refused = board->tiles[command.index];
        view->refused_until = app->now + REFUSAL_MS;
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

void slide_view_animate(struct slide_view *view, const struct app *app,
                        const struct slide_board *board, enum slide_move move, int limit)
{
    bool joins_run =
        view->glide.duration > 0 && view->glide.start == app->now && view->glide_move == move;
    slide_view_reset(view);
    view->glide_count = joins_run ? view->glide_count + 1 : 1;
    view->glide_move = move;
    view->glide = app_motion(app, min_int(limit, GLIDE_MS));
    if (slide_is_solved(board)) {
        view->win = app_motion(app, WIN_MS);
        view->win.start += view->glide.duration;
    }
}
