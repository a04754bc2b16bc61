/* The screen of a speed run. */
#include "ui/screens/game/open.h"

#include "core/notation/boards.h"
#include "system/language.h"
#include "ui/board/view.h"
#include "ui/screens/game/decor.h"
#include "ui/screens/game/help.h"
#include "ui/screens/game/speed_panel.h"

enum {
    LEAST_GAP = 2,
    MOST_GAP = 10
};

struct speed_screen {
    struct screen screen;
    struct speed_run run;
    struct view view;
    bool shows_other_hands;
    struct text scramble, solution; /* empty unless they are being shown */
};

static void hide_notation(struct speed_screen *speed)
{
    text_free(&speed->scramble);
    text_free(&speed->solution);
}

static void show_and_copy_notation(struct speed_screen *speed)
{
    struct display *display = speed->screen.display;
    slide_write_board(&speed->scramble, &speed->run.play.game.dealt.slide);
    speed_run_write_solution(&speed->run, &speed->solution);
    text_clear(&display->to_copy);
    text_addf(&display->to_copy, "%s\n%s", text_string(&speed->scramble),
              text_string(&speed->solution));
    if (speed->scramble.failed || speed->solution.failed || display->to_copy.failed) {
        hide_notation(speed);
        text_free(&display->to_copy);
        say_out_of_memory(display);
    } else {
        say(display, TONE_GOOD, "%s", _("Copied, if your terminal allows it."));
    }
}

static void scramble(struct speed_screen *speed)
{
    struct display *display = speed->screen.display;
    struct problem problem;
    if (speed_run_has_lost_line(&speed->run))
        say(display, TONE_BRIGHT, "%s", _("The line dropped, so that solve does not count."));
    else if (speed_run_is_solving(&speed->run))
        say(display, TONE_BAD, "%s", _("That solve was left unfinished, and counts as a DNF."));
    if (!speed_run_go_on(&speed->run, display->now, &problem))
        say(display, TONE_BAD, "%s", problem.message);
    hide_notation(speed);
    slide_view_reset(&speed->view.slide);
    slide_view_let_go(&speed->view.slide);
}

static void slide(struct speed_screen *speed, struct command command)
{
    const struct game *game = &speed->run.play.game;
    struct display *display = speed->screen.display;
    struct event move;
    if (game_is_over(game))
        return;
    int count = view_act(&speed->view, display, game, command, &move);
    enum hands hands = is_arrow(command.action) ? HANDS_ON_KEYBOARD : HANDS_ON_POINTER;
    speed->shows_other_hands &= count == 0;
    /* Round a corner, the gap follows the pointer in two runs. */
    if (speed_run_slide(&speed->run, move.slide, count, hands, display->now) &&
        command.action == ACTION_HOVER)
        slide(speed, command);
    else if (game_is_over(game) && speed->run.new_bests)
        say(display, TONE_BRIGHT, "%s", _("★ A new best! ★"));
}

static void open_help(struct app *app)
{
    static const struct hint keys[] = {HINT(MOVE),
                                       {ACTION_SCRAMBLE, N_("next scramble")},
                                       HINT(COPY),
                                       {ACTION_NUMBERS, N_("colour by rows or by fringe")},
                                       {ACTION_NEXT, N_("keyboard or pointer times")},
                                       HINT(REVIEW),
                                       HINT(HELP),
                                       HINT(BACK),
                                       {ACTION_QUIT, N_("quit")},
                                       {0}};
    help_open(app, _("Speed run"),
              _("The clock runs from the first move, and does not stop. A solve that you leave is "
                "a DNF. The averages ao5 and ao12 leave out the best and the worst solve, and "
                "ao100 five of each."),
              keys);
}

static void act(struct screen *screen, struct command command)
{
    struct speed_screen *speed = (struct speed_screen *)screen;
    struct display *display = screen->display;
    const struct game *game = &speed->run.play.game;
    bool showed_notation = speed->scramble.length > 0;
    hide_notation(speed);
    switch (command.action) {
    case ACTION_SCRAMBLE:
    case ACTION_PICK:
    case ACTION_NEW:
        scramble(speed);
        break;
    case ACTION_COPY:
        if (!showed_notation)
            show_and_copy_notation(speed);
        break;
    case ACTION_NUMBERS:
        app_change_setting(screen->app, SETTING_COLOURS,
                           !display_setting(display, SETTING_COLOURS));
        break;
    case ACTION_NEXT:
        speed->shows_other_hands = !speed->shows_other_hands;
        break;
    case ACTION_REVIEW:
        if (game_is_over(game))
            slide_review_open(screen->app, game, PICTURE_NUMBERS);
        else
            say(display, TONE_PLAIN, "%s", _("The review comes after the game."));
        break;
    case ACTION_HELP:
        open_help(screen->app);
        break;
    case ACTION_BACK:
        screen->closed = !showed_notation;
        break;
    default:
        if (play_permits(&speed->run.play, keymap[command.action].abilities) &&
            command.action != ACTION_VIEW)
            slide(speed, command);
    }
}

static void hear(void *context, struct news news)
{
    struct speed_screen *speed = context;
    struct display *display = speed->screen.display;
    const struct game *game = &speed->run.play.game;
    if (news.type == NEWS_REFUSED)
        say_reason(display, TONE_BAD, _(news.text));
    if (news.type != NEWS_EVENT)
        return;
    display->message[0] = '\0';
    view_follow(&speed->view, display, game, 0);
    if (game_is_over(game))
        ring_bell(display);
}

static void tick(struct screen *screen)
{
    struct speed_screen *speed = (struct speed_screen *)screen;
    if (speed_run_has_lost_line(&speed->run))
        scramble(speed);
    wake_at(screen->display, play_tick(&speed->run.play, screen->display->now));
    if (!app_is_showing(screen) || speed->scramble.length > 0)
        slide_view_let_go(&speed->view.slide);
}

static enum hands hands_shown(const struct speed_screen *speed)
{
    return (enum hands)(speed->run.hands ^ speed->shows_other_hands);
}

/* Where both do not fit, the panel takes the place of a solved board. Returns whether it shows. */
static bool draw_board_and_panel(const struct speed_screen *speed, struct rect body)
{
    struct display *display = speed->screen.display;
    const struct game *game = &speed->run.play.game;
    struct rect room = {body.x, body.y, body.width - SPEED_PANEL_WIDTH - LEAST_GAP - 1,
                        body.height};
    struct rect board =
        slide_view_place_alone(&speed->view.slide, &display->canvas, &game->board.slide, room);
    struct rect panel = body;
    bool has_panel = body.height >= SPEED_PANEL_HEIGHT;
    if (has_panel && board.width <= room.width) {
        int gap =
            clamp_int((body.width - board.width - SPEED_PANEL_WIDTH) / 3, LEAST_GAP, MOST_GAP);
        board.x = rect_centred(body, board.width + gap + SPEED_PANEL_WIDTH, 1).x;
        panel = (struct rect){board.x + board.width + gap, body.y, SPEED_PANEL_WIDTH, body.height};
    } else {
        has_panel = has_panel && (game_is_over(game) || speed->shows_other_hands);
        board = has_panel ? (struct rect){0} : body;
    }
    if (board.width > 0)
        slide_view_draw_alone(&speed->view.slide, display, &game->board.slide, board);
    if (has_panel)
        draw_speed_panel(&display->canvas, panel, &speed->run, hands_shown(speed));
    return has_panel;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {
        HINT(SCRAMBLE), HINT(COPY), HINT(REVIEW), {ACTION_NUMBERS, N_("colours")}, HINT(HELP), {0}};
    const struct speed_screen *speed = (struct speed_screen *)screen;
    struct display *display = screen->display;
    const struct play *play = &speed->run.play;
    const struct game *game = &play->game;
    struct lines figures = {0};
    char title[LINE_BYTES];
    char time[TIME_BYTES];
    if (!view_require(canvas, game, body_of(canvas)))
        return;
    add_moves_figure(game, &figures);
    if (!draw_board_and_panel(speed, body_of(canvas)))
        add_average_figures(&figures, &speed->run.times[hands_shown(speed)]);
    if (speed->scramble.length > 0)
        draw_notation(canvas, body_of(canvas), text_string(&speed->scramble),
                      text_string(&speed->solution));
    text_format(title, sizeof title, "%s %dx%d", _("Speed run"), game->rules.width,
                game->rules.height);
    draw_top_line(canvas, title, &figures,
                  format_time(time, play->clock.elapsed, game_is_over(game)));
    draw_bottom_lines(display, hints,
                      game->step_count > 0
                          ? NULL
                          : _("Look as long as you like. The clock starts with the first move."));
    if (play->clock.runs)
        wake_at(display, display->now + 1000 - play->clock.elapsed % 1000);
    display->wants_hover = display_setting(display, SETTING_POINTER) == POINTER_HOVER &&
                           !game_is_over(game) && speed->scramble.length == 0;
}

static void free_speed(struct screen *screen)
{
    struct speed_screen *speed = (struct speed_screen *)screen;
    speed_run_end(&speed->run, screen->display->now);
    hide_notation(speed);
    view_free(&speed->view);
}

bool speed_run_open(struct app *app, struct rules rules)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .tick = tick, .free = free_speed, .keys = KEYS_OF_SPEED_RUN};
    struct speed_screen *speed = app_open(app, &type, sizeof *speed);
    struct problem problem;
    if (!speed)
        return false;
    speed->screen.closed = !speed_run_begin(&speed->run, &app->services, rules,
                                            (struct listener){hear, speed}, &problem);
    if (speed->screen.closed)
        say(&app->display, TONE_BAD, "%s", problem.message);
    else
        view_start(&speed->view, &speed->run.play.game, &(struct picture){0});
    return !speed->screen.closed;
}
