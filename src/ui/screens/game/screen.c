#include "ui/screens/game/screen.h"
#include "play/aids.h"
#include "ui/screens/game/race_table.h"

#include <string.h>

void game_screen_begin(struct game_screen *screen, struct opened_game *opened,
                       const struct picture *picture, const struct race *race)
{
    struct app *app = screen->screen.app;
    bool hides_cursor = screen->view.link.hides_cursor;
    bool labelling = screen->view.link.labelling;
    *screen =
        (struct game_screen){.screen = screen->screen, .decor = decor_of(opened->game.rules.mode)};
    view_start(&screen->view, &opened->game, picture);
    if (game_is_link(&opened->game))
        link_view_home(&screen->view.link, &opened->game.board.link);
    screen->view.link.hides_cursor = hides_cursor;
    screen->view.link.labelling = labelling;
    memcpy(opened->picture, picture->name, sizeof opened->picture);
    play_begin(&screen->play, &app->services, opened, race,
               (struct listener){game_screen_hear, screen});
    app->canvas_is_stale = true;
}

void game_screen_replace(struct game_screen *screen, struct opened_game *opened)
{
    struct picture picture = screen->view.slide.picture;
    play_pass_over(&screen->play, screen->screen.display->now);
    game_screen_begin(screen, opened, &picture, NULL);
}

static void tick(struct screen *base)
{
    struct game_screen *screen = (struct game_screen *)base;
    struct play *play = &screen->play;
    play->is_hidden = !app_is_showing(base);
    play->race.wants_boards = race_table_for(base->display, &play->race.room).miniature.width > 0;
    play->wants_verdict = display_setting(base->display, SETTING_COACH);
    play->wants_method = display_setting(base->display, SETTING_METHOD);
    wake_at(base->display, play_tick(play, base->display->now));
    slide_view_explain(&screen->view.slide, aids_explanation(play));
    if (play->is_hidden || play->is_paused || play->mover || screen->armed)
        slide_view_let_go(&screen->view.slide);
}

static void free_screen(struct screen *base)
{
    struct game_screen *screen = (struct game_screen *)base;
    play_end(&screen->play, base->display->now);
    view_free(&screen->view);
}

const struct screen_type game_screen_type = {.draw = game_screen_draw,
                                             .act = game_screen_act,
                                             .intercept = game_screen_intercept,
                                             .tick = tick,
                                             .free = free_screen};
