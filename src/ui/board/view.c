#include "ui/board/view.h"

#include "base/numbers.h"

#include <assert.h>

enum {
    /* For the top line, the keys and a panel. */
    LEAST_WIDTH = 40,
    LEAST_HEIGHT = 12,
};

void view_start(struct view *view, const struct game *game, const struct picture *picture)
{
    *view = (struct view){0};
    if (game_is_link(game))
        return;
    slide_view_set_picture(&view->slide, picture, &game->board.slide);
    struct opposition against = game->rules.against;
    view->slide.is_raced = against.rival || against.ghost || against.room;
    view->slide.is_taught = game->rules.mode->guidance != NULL;
}

void view_free(struct view *view)
{
    slide_view_free(&view->slide);
    *view = (struct view){0};
}

int view_act(struct view *view, struct display *display, const struct game *game,
             struct command command, struct event *move)
{
    *move = (struct event){.type = EVENT_MOVE};
    if (game_is_link(game))
        return link_view_act(&view->link, display, &game->board.link, command, &move->pair);
    return slide_view_act(&view->slide, display, &game->board.slide, command, &move->slide);
}

void view_follow(struct view *view, const struct display *display, const struct game *game,
                 int beat)
{
    assert(game->event_count > 0);
    int limit = beat > 0 ? beat : INT_MAX;
    enum event_type type = game->events[game->event_count - 1].type;
    if (event_is_note(type))
        return;
    bool went_forward = type == EVENT_MOVE || type == EVENT_REDO;
    const struct event *step = NULL;
    if (went_forward)
        step = game_step(game, game->steps_played - 1);
    else if (type == EVENT_UNDO)
        step = game_step(game, game->steps_played);
    link_view_reset(&view->link);
    if (type == EVENT_STAGE && view->link.cursor.row)
        link_view_home(&view->link, &game->board.link);
    if (!step)
        slide_view_reset(&view->slide);
    else if (game->rules.puzzle == PUZZLE_SLIDE)
        slide_view_animate(&view->slide, display, &game->board.slide,
                           went_forward ? step->slide : slide_opposite(step->slide), limit);
    else if (went_forward && step->type == EVENT_MOVE)
        link_view_animate(&view->link, display, &game->positions[game->steps_played - 1],
                          step->pair, game_shift(game), limit);
}

void view_show_tip(struct view *view, const struct game *game, const struct event *move)
{
    if (game_is_link(game)) {
        view->link.tip = move->pair;
        view->link.fade.duration = view->link.slide.duration = 0;
        return;
    }
    const struct slide_board *board = &game->board.slide;
    int cell = slide_source(board, board->black_index, move->slide);
    view->slide.tipped = cell >= 0 ? board->tiles[cell] : 0;
    view->slide.shows_goal = false;
}

struct extent view_least_window(const struct canvas *canvas, const struct game *game,
                                struct rect area)
{
    struct rect least = game_is_link(game) ? link_least_area(&game->board.link)
                                           : slide_least_area(&game->board.slide);
    return (struct extent){max_int(LEAST_WIDTH, least.width + canvas->width - area.width),
                           max_int(LEAST_HEIGHT, least.height + canvas->height - area.height)};
}

struct rect view_draw(const struct view *view, struct display *display, const struct game *game,
                      struct rect area, bool panel_follows)
{
    if (game_is_link(game)) {
        link_view_draw(&view->link, display, game, area);
        return area;
    }
    struct rect side =
        slide_view_draw(&view->slide, display, &game->board.slide, area, panel_follows);
    return side.width > 0 ? side : area;
}
