/* Another player's games, live. */
#include "ui/screens/host/host.h"

#include "play/spectator.h"
#include "system/language.h"
#include "ui/runtime/pictures.h"
#include "ui/widgets/names.h"

struct watch {
    struct screen screen;
    struct spectator spectator;
    struct view view;
};

static void hear(void *context, struct news news)
{
    struct watch *watch = context;
    const struct game *game = &watch->spectator.game;
    if (news.type == NEWS_EVENT)
        view_follow(&watch->view, watch->screen.display, game, 0);
    else if (news.type == NEWS_ANOTHER_GAME)
        start_view_with(watch->screen.app, &watch->view, game, watch->spectator.picture);
}

static void draw_game(const struct watch *watch, struct canvas *canvas)
{
    const struct game *game = &watch->spectator.game;
    struct lines figures = {0};
    char text[LINE_BYTES];
    add_game_figures(&figures, game, canvas->width);
    lines_add(&figures, TONE_QUIET, "%s", name_board(text, sizeof text, &game->rules));
    view_draw(&watch->view, watch->screen.display, game, body_of(canvas), false);
    draw_top_line(canvas, watch->spectator.player.name, &figures,
                  format_clock(text, game->rules.mode, watch->spectator.clock, game_is_over(game)));
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const char *const reasons[] = {
        [SIGHT_PAUSED] = N_("The game is paused."),
        [SIGHT_SPOILER] = N_("You can still play this board, so it is not shown."),
        [SIGHT_NO_GAME] = N_("Waiting for their next game."),
        [SIGHT_PRIVATE] = N_("They have switched watching off."),
        [SIGHT_GONE] = N_("They are not connected."),
    };
    const struct watch *watch = (const struct watch *)screen;
    const struct spectator *spectator = &watch->spectator;
    char status[LINE_BYTES];
    if (spectator->sight != SIGHT_GAME) {
        struct lines panel = {0};
        lines_add(&panel, TONE_PLAIN, "%s", _(reasons[spectator->sight]));
        draw_panel(canvas, body_of(canvas), &panel);
        draw_top_line(canvas, spectator->player.name, NULL, "");
    } else {
        draw_game(watch, canvas);
    }
    draw_bottom_lines(screen->display, NULL,
                      text_format(status, sizeof status, _("Watching %s"), spectator->player.name));
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    const struct spectator *spectator = &((struct watch *)screen)->spectator;
    screen->least_window = (struct extent){0};
    if (spectator->sight == SIGHT_GAME)
        screen->least_window = view_least_window(canvas, &spectator->game, body_of(canvas));
}

static void tick(struct screen *screen)
{
    wake_at(screen->display,
            spectator_tick(&((struct watch *)screen)->spectator, screen->display->now));
}

static void free_watch(struct screen *screen)
{
    struct watch *watch = (struct watch *)screen;
    spectator_end(&watch->spectator);
    view_free(&watch->view);
}

bool show_watch(struct app *app, const char *name)
{
    static const struct screen_type type = {
        .draw = draw, .lay_out = lay_out, .tick = tick, .free = free_watch};
    struct watch *watch = app_open(app, &type, sizeof *watch);
    struct problem problem;
    if (!watch)
        return false;
    if (spectator_start(&watch->spectator, &app->services, name, (struct listener){hear, watch},
                        &problem))
        return true;
    say_problem(&app->display, &problem);
    watch->screen.closed = true;
    return false;
}
