/* Opens games, and lets time pass in them. */
#include "ui/screens/game/screen.h"

#include "import/reader.h"
#include "store/preferences.h"
#include "system/language.h"
#include "ui/runtime/pictures.h"
#include "ui/widgets/names.h"

#include <string.h>

enum {
    FEW_GAMES = 3 /* a newcomer may have begun with a race, which cannot wait for a lesson */
};

static void lay_out(struct screen *base, const struct canvas *canvas)
{
    struct game_screen *screen = (struct game_screen *)base;
    struct shown_game *shown = &screen->shown;
    const struct decor *decor = screen->decor;
    const struct game *game = &shown->play.game;
    shown->board_area = body_of(canvas);
    if (decor->lay_out)
        decor->lay_out(shown);
    struct extent least = view_least_window(canvas, game, shown->board_area);
    base->least_window = (struct extent){max_int(least.width, decor->least_window.width),
                                         max_int(least.height, decor->least_window.height)};
    base->wants_hover = display_setting(base->display, SETTING_POINTER) == POINTER_HOVER &&
                        !game_is_link(game) && !game_is_over(game) && !shown->play.is_paused;
}

static void tick(struct screen *base)
{
    struct game_screen *screen = (struct game_screen *)base;
    struct display *display = base->display;
    struct play *play = &screen->shown.play;
    struct slide_view *view = &screen->shown.view.slide;
    if (play_solve_is_void(play)) {
        say(display, TONE_BRIGHT, "%s", _("The line dropped, so that solve does not count."));
        game_screen_go_to(screen, request_another(&play->game));
    }
    play->is_hidden = !app_is_showing(base);
    play->aids.wants_verdict = display_setting(display, SETTING_COACH);
    play->aids.wants_method = display_setting(display, SETTING_METHOD);
    wake_at(display, play_tick(play, display->now));
    slide_view_explain(view, aids_explanation(&play->aids, &play->game));
    if (play->is_hidden || !app_wants_hover(base->app) || play->aids.is_auto_solving ||
        app_action_in_question(base->app) != ACTION_NONE)
        slide_view_let_go(view);
}

static void free_screen(struct screen *base)
{
    struct game_screen *screen = (struct game_screen *)base;
    play_end(&screen->shown.play, base->display->now);
    view_free(&screen->shown.view);
}

const struct screen_type game_screen_type = {.draw = game_screen_draw,
                                             .lay_out = lay_out,
                                             .act = game_screen_act,
                                             .question = game_screen_question,
                                             .use_back = game_screen_use_back,
                                             .use_key = game_screen_use_key,
                                             .paste = speed_keys_paste,
                                             .tick = tick,
                                             .free = free_screen};

static const char *picture_name_of(const struct app *app, const struct game_request *request,
                                   const struct opened_game *opened)
{
    const struct rules *rules = &opened->game.rules;
    if (decor_of(rules->mode)->shows_only_numbers)
        return PICTURE_NUMBERS;
    if (request->picture)
        return request->picture;
    if (opened->picture[0])
        return picture_name_in_place_of(app, opened->picture);
    return picture_name_for(app, rules_level(rules));
}

/* The lesson is offered once, and never to somebody who has had it. */
static bool should_offer_lesson(struct store *store, enum game_source source,
                                const struct game *game)
{
    bool can_offer = game_allows(game, keymap[ACTION_LESSON].abilities);
    if (!can_offer && source != FROM_LESSON)
        return false;
    if (history_count_of(store, store->player) >= FEW_GAMES)
        return false;
    bool is_first_mention = preferences_note(store, "knows-of-lessons", "yes");
    return is_first_mention && can_offer;
}

/* Takes over the opened game. */
static void begin(struct game_screen *screen, const struct game_request *request,
                  struct opened_game *opened)
{
    struct app *app = screen->screen.app;
    struct shown_game *shown = &screen->shown;
    start_view_with(app, &shown->view, &opened->game, picture_name_of(app, request, opened));
    if (game_is_link(&opened->game))
        link_view_home(&shown->view.link, &opened->game.board.link);
    memcpy(opened->picture, shown->view.slide.picture.name, sizeof opened->picture);
    shown->display = &app->display;
    screen->decor = decor_of(opened->game.rules.mode);
    screen->screen.keys = screen->decor->keys;
    screen->offers_lesson = false;
    screen->celebration = (struct motion){0};
    screen->shows_unranked_until = 0;
    if (shown->play.services)
        play_replace(&shown->play, opened, request->race, app->display.now);
    else
        play_begin(&shown->play, &app->services, opened, request->race,
                   (struct listener){game_screen_hear, screen});
}

/* A lesson leaves a game waiting beneath it. Any other game takes the screen of the one in play, so
 * that screens never pile up. NULL when out of memory. */
static struct game_screen *screen_for(struct app *app, enum game_source source)
{
    struct screen *in_play = app_find_screen(app, &game_screen_type);
    if (!in_play || source == FROM_LESSON)
        return app_open(app, &game_screen_type, sizeof(struct game_screen));
    while (app_top_screen(app) != in_play)
        app_top_screen(app)->closed = true;
    return (struct game_screen *)in_play;
}

static bool open_or_say_why(struct app *app, const struct game_request *request,
                            struct opened_game *opened)
{
    struct problem problem;
    bool is_open = open_game(&app->services, request, app->display.now, opened, &problem);
    if (!is_open)
        say_problem(&app->display, &problem);
    return is_open;
}

bool show_game(struct app *app, struct game_request request)
{
    struct opened_game opened;
    char next[LINE_BYTES];
    if (!open_or_say_why(app, &request, &opened))
        return false;
    struct game_screen *screen = screen_for(app, request.source);
    if (!screen) {
        save_release(&app->services.store, &opened.save, false);
        game_free(&opened.game);
        return false;
    }
    if (request.source == FROM_DAILY && opened.game.rules.origin == ORIGIN_CHOSEN)
        say(&app->display, TONE_PLAIN, _("Done for today, so this is not ranked. %s"),
            describe_next_daily(next, services_midnight(&app->services, app->display.now)));
    begin(screen, &request, &opened);
    screen->offers_lesson =
        should_offer_lesson(&app->services.store, request.source, &screen->shown.play.game);
    return true;
}

void game_screen_go_to(struct game_screen *screen, struct game_request request)
{
    struct view *view = &screen->shown.view;
    bool hides_cursor = view->link.hides_cursor;
    bool labelling = view->link.labelling;
    struct opened_game opened;
    request.picture = view->slide.picture.name;
    if (!open_or_say_why(screen->screen.app, &request, &opened))
        return;
    begin(screen, &request, &opened);
    view->link.hides_cursor = hides_cursor;
    view->link.labelling = labelling;
}

void say_board_note(struct app *app, const struct problem *note)
{
    say(&app->display, TONE_BRIGHT, _("Line %ld: %s."), note->line, note->message);
}

void show_pasted_board(struct app *app, struct rules rules, const char *text)
{
    struct bytes bytes = {text, strlen(text)};
    struct read_board found;
    struct problem problem;
    if (!board_read_playable(rules.puzzle, NULL, source_from_bytes(&bytes), &found, &problem)) {
        say(&app->display, TONE_BAD, _("That is no board to play: %s."), problem.message);
        return;
    }
    rules_adopt(&rules, &found.board);
    if (!show_game(app, (struct game_request){FROM_BOARD, .rules = rules, .board = &found.board}))
        return;
    if (found.notes.count > 0)
        say_board_note(app, &found.notes.list[0]);
}

bool show_race_against_best(struct app *app, const struct rules *rules)
{
    char board[LINE_BYTES];
    int64_t best = results_for(&app->services.store, rules).best_game;
    if (best)
        return show_game(app, (struct game_request){FROM_GHOST, .id = best});
    say(&app->display, TONE_BAD, _("You have no ranked win at %s yet, and so no ghost."),
        name_board(board, sizeof board, rules));
    return false;
}

void start_auto_solve(struct app *app)
{
    struct game_screen *screen = (struct game_screen *)app_find_screen(app, &game_screen_type);
    if (screen && !game_is_over(&screen->shown.play.game))
        play_auto_solve(&screen->shown.play, AUTO_RUN, app->display.now);
}
