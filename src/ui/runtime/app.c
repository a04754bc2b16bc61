#include "ui/runtime/app.h"

#include "store/host/door.h"
#include "store/host/players.h"
#include "store/host/seats.h"
#include "store/preferences.h"
#include "system/language.h"
#include "system/report.h"
#include "ui/widgets/names.h"
#include "ui/widgets/solves.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_PASTED_BYTES = 1 << 16
};

void app_init(struct app *app, const struct launch *launch, int wake_descriptor, int64_t now)
{
    *app = (struct app){.launch = launch,
                        .display = {.settings = settings_initial(),
                                    .now = now,
                                    .saving_trouble = app->services.store.error}};
    services_start(&app->services, launch->entropy, wake_descriptor);
    app->services.calendar_offset = launch->calendar - now;
    app->services.last_input = now;
    app->services.speed = launch->speed;
    /* The first write of a run waits for the disk, so at home it comes after the first frame. */
    app->services.holds_saves = !app_is_hosted(app);
}

static void apply_language(const struct app *app)
{
    if (look_has_hanzi(app->display.canvas.look))
        language_choose((enum language)display_setting(&app->display, SETTING_LANGUAGE));
    else
        language_choose(LANGUAGE_ENGLISH);
}

void app_set_look(struct app *app, struct look look)
{
    app->display.canvas.look = look;
    apply_language(app);
}

bool app_resize(struct app *app, int width, int height)
{
    app->canvas_is_stale = true;
    return canvas_resize(&app->display.canvas, width, height);
}

struct screen *app_top_screen(const struct app *app)
{
    for (int i = app->screen_count - 1; i >= 0; i--)
        if (!app->screens[i]->closed)
            return app->screens[i];
    return NULL;
}

/* Screens are freed here, and never while their own code is running. */
static void remove_closed_screens(struct app *app)
{
    for (int i = app->screen_count - 1; i >= 0; i--) {
        struct screen *screen = app->screens[i];
        if (!screen->closed)
            continue;
        app->screen_count--;
        for (int above = i; above < app->screen_count; above++)
            app->screens[above] = app->screens[above + 1];
        if (screen->type->free)
            screen->type->free(screen);
        if (app->surfaced == screen)
            app->surfaced = NULL;
        free(screen);
        app->canvas_is_stale = true;
    }
    if (app->screen_count == 0)
        app->quitting = true;
}

static bool fits_window(const struct screen *screen)
{
    const struct canvas *canvas = &screen->display->canvas;
    return canvas->width >= screen->least_window.width &&
           canvas->height >= screen->least_window.height;
}

static void draw(struct app *app)
{
    const struct screen *screen = app_top_screen(app);
    struct canvas *canvas = &app->display.canvas;
    canvas_clear(canvas, paper(NIGHT));
    app->canvas_is_stale = false;
    if (!screen)
        return;
    if (!fits_window(screen)) {
        draw_size_notice(canvas, screen->least_window);
        return;
    }
    screen->type->draw(screen, canvas);
    if (app->display.shows_copy)
        draw_copied_solve(canvas, text_string(&app->display.copied));
}

static void lay_out_top_screen(struct app *app)
{
    struct screen *top = app_top_screen(app);
    if (!top)
        return;
    if (top->type->lay_out)
        top->type->lay_out(top, &app->display.canvas);
    app->display.is_typing = top->type->is_for_typing && fits_window(top);
    app->display.can_go_back = app->screen_count > 1;
}

/* A screen may close itself as it surfaces, and then the next one does. */
static void settle_stack(struct app *app)
{
    remove_closed_screens(app);
    for (struct screen *top = app_top_screen(app); top && top != app->surfaced;
         top = app_top_screen(app)) {
        app->surfaced = top;
        if (top != app->confirmation.screen)
            app->confirmation = (struct confirmation){0};
        if (top->type->surface)
            top->type->surface(top);
        remove_closed_screens(app);
    }
    lay_out_top_screen(app);
}

/* A tick may open or close a screen, and then all are ticked again. */
static void tick_screens(struct app *app)
{
    do {
        settle_stack(app);
        for (int i = 0; i < app->screen_count; i++)
            if (app->screens[i]->type->tick && !app->screens[i]->closed)
                app->screens[i]->type->tick(app->screens[i]);
        int screens_ticked = app->screen_count;
        remove_closed_screens(app);
        if (app->screen_count < screens_ticked)
            app->has_lost_screen = true;
    } while (app_top_screen(app) != app->surfaced);
    lay_out_top_screen(app);

    if (app->services.store.set_aside[0]) {
        say(&app->display, TONE_BAD, _("The database was damaged. It is kept as %s."),
            app->services.store.set_aside);
        app->services.store.set_aside[0] = '\0';
    }
}

static void go_back(struct app *app, struct screen *screen)
{
    bool is_used = false;
    if (screen->type->use_back)
        is_used = screen->type->use_back(screen);
    if (!is_used && screen != app->screens[0])
        screen->closed = true;
}

static void carry_out(struct app *app, struct command command)
{
    struct screen *screen = app_top_screen(app);
    bool showed_copy = app->display.shows_copy;
    assert(screen);
    if (command.action == ACTION_NONE)
        return;
    app->display.shows_copy = false;
    if (showed_copy && (command.action == ACTION_BACK || command.action == ACTION_COPY))
        return;
    if (command.action == ACTION_QUIT)
        app->quitting = true;
    else if (command.action == ACTION_PIXELS)
        app->wants_pixels_switched = true;
    else if (command.action == ACTION_BACK)
        go_back(app, screen);
    else if (screen->type->act && fits_window(screen))
        screen->type->act(screen, command);
}

/* Quitting ends the screens beneath too, so any of them may ask. */
static const char *question_for(const struct app *app, struct command command)
{
    const struct screen *top = app_top_screen(app);
    const char *question = NULL;
    for (int i = 0; i < app->screen_count && !question; i++) {
        const struct screen *screen = app->screens[i];
        if (screen->type->question && (screen == top || command.action == ACTION_QUIT))
            question = screen->type->question(screen, command);
    }
    return fits_window(top) ? question : NULL;
}

enum action app_action_in_question(const struct app *app)
{
    const struct confirmation *confirmation = &app->confirmation;
    bool is_open = confirmation->state == ASKED || confirmation->state == ANSWERED;
    return is_open ? confirmation->command.action : ACTION_NONE;
}

void app_command(struct app *app, struct command command)
{
    enum action asked = app_action_in_question(app);
    const char *question = question_for(app, command);
    bool is_answer = command.action == asked;
    char key[KEY_NAME_BYTES];
    app->confirmation.state = NOTHING_ASKED;
    if (asked != ACTION_NONE && command.action == ACTION_BACK)
        return;
    if (!question || (is_answer && !command.key)) {
        carry_out(app, command);
        return;
    }
    say(&app->display, TONE_BRIGHT, _(question), key_name(key, command.action));
    app->confirmation = (struct confirmation){is_answer ? ANSWERED : ASKED, app_top_screen(app),
                                              command, app->display.now + KEY_REPEAT_MS};
}

static void carry_out_answer(struct app *app)
{
    app->confirmation.state = NOTHING_ASKED;
    app->display.message[0] = '\0';
    carry_out(app, app->confirmation.command);
    tick_screens(app);
}

static bool is_repeat_of_answer(const struct app *app, struct input input)
{
    const struct confirmation *confirmation = &app->confirmation;
    if (confirmation->state != ANSWERED && confirmation->state != KEY_IS_HELD)
        return false;
    return input.type == INPUT_KEY &&
           key_as_typed_in_ascii(input.key) == confirmation->command.key &&
           app->display.now < confirmation->waits_until;
}

static void note_held_key(struct app *app)
{
    struct confirmation *confirmation = &app->confirmation;
    char key[KEY_NAME_BYTES];
    confirmation->state = KEY_IS_HELD;
    confirmation->waits_until = app->display.now + KEY_REPEAT_MS;
    say(&app->display, TONE_BRIGHT,
        _("A held key confirms nothing. If you mean it, press %s twice."),
        key_name(key, confirmation->command.action));
}

static void quit_if_idle(struct app *app)
{
    int64_t limit = app->services.last_input + 1000LL * app->launch->host.idle_seconds;
    if (is_before(&app->display, limit))
        return;
    app->quitting = true;
    app->timed_out = true;
}

int64_t app_tick(struct app *app, int64_t now)
{
    app->display.now = now;
    app->display.wake = NEVER;
    if (app_is_hosted(app))
        services_look_round(&app->services, now);
    app->display.is_hurried = app->services.is_crowded;
    worker_advance(&app->services.solvers.worker);
    tick_screens(app);
    if (app->confirmation.state == ANSWERED &&
        !is_before(&app->display, app->confirmation.waits_until))
        carry_out_answer(app);
    if (app_is_hosted(app))
        quit_if_idle(app);
    draw(app);
    app->services.holds_saves = false;
    app->services.was_nudged = false;
    if (app_is_hosted(app))
        services_tell_others(&app->services, display_setting(&app->display, SETTING_WATCHERS));
    return app->display.wake;
}

bool app_wants_hover(const struct app *app)
{
    const struct screen *screen = app_top_screen(app);
    return screen && screen->wants_hover && fits_window(screen) && !app->display.shows_copy;
}

/* The pointer may move without meaning anything, so it neither answers a question nor ends one. */
static void hover(struct app *app, int index)
{
    if (app_wants_hover(app) && app_action_in_question(app) == ACTION_NONE)
        carry_out(app, (struct command){ACTION_HOVER, index, 0});
}

static void point_at(struct app *app, struct input input)
{
    if (!display_setting(&app->display, SETTING_MOUSE))
        return;
    /* Earlier input from the same read may have moved things. */
    draw(app);
    const struct hotspot *hotspot = canvas_hotspot_at(&app->display.canvas, input.x, input.y);
    bool is_numbered = hotspot && hotspot->action == ACTION_CLICK;
    if (input.type == INPUT_CLICK && hotspot) {
        app->display.message[0] = '\0';
        app_command(app, (struct command){(enum action)hotspot->action, hotspot->index, 0});
    } else if (input.type == INPUT_RIGHT_CLICK && is_numbered) {
        app_command(app, (struct command){ACTION_RIGHT_CLICK, hotspot->index, 0});
    } else if (input.is_held) {
        hover(app, -1);
    } else if (is_numbered) {
        hover(app, hotspot->index);
    }
}

static void collect_paste(struct app *app, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    if (app->pasted.length > MOST_PASTED_BYTES)
        app->pasted.failed = true;
    text_add(&app->pasted, bytes, (size_t)utf8_encode(character, bytes));
}

static void finish_paste(struct app *app, struct screen *screen)
{
    if (screen->type->paste && app_is_showing(screen)) {
        app->display.message[0] = '\0';
        app->display.shows_copy = false;
        if (app->pasted.failed)
            say(&app->display, TONE_BAD, "%s", _("That is too much to paste."));
        else
            screen->type->paste(screen, text_string(&app->pasted));
    }
    text_free(&app->pasted);
}

static void press(struct app *app, struct screen *screen, uint32_t key)
{
    struct display *display = &app->display;
    if (key == KEY_CTRL_C) {
        app->quitting = true;
        return;
    }
    enum action action = action_while_typing(key);
    if (!display->is_typing) {
        key = key_as_typed_in_ascii(key);
        action = action_of_key(screen->keys, key);
    }
    if (key & KEY_WITH_ALT && action == ACTION_NONE)
        return;
    display->message[0] = '\0';
    if (screen->type->use_key && app_is_showing(screen)) {
        if (screen->type->use_key(screen, key)) {
            app->confirmation.state = NOTHING_ASKED;
            return;
        }
    }
    if (action == ACTION_NONE && key >= 0xa0 && key < UTF8_INVALID)
        say(display, TONE_BRIGHT, "%s",
            _("Switch your keyboard to English for the letter keys. The arrows still work."));
    /* Arrows find their way among the hotspots. */
    if (app->canvas_is_stale)
        draw(app);
    app_command(app, (struct command){action, -1, key});
}

static void dispatch(struct app *app, struct screen *screen, struct input input)
{
    enum action scroll = input.key == KEY_ARROW_UP ? ACTION_SCROLL_UP : ACTION_SCROLL_DOWN;
    switch (input.type) {
    case INPUT_KEY:
        press(app, screen, input.key);
        break;
    case INPUT_WHEEL:
        app_command(app, (struct command){scroll, -1, 0});
        break;
    case INPUT_CLICK:
    case INPUT_RIGHT_CLICK:
    case INPUT_HOVER:
        point_at(app, input);
        break;
    case INPUT_PASTE_END:
        finish_paste(app, screen);
        break;
    default:
        break;
    }
}

void app_input(struct app *app, struct input input, int64_t now)
{
    if (input.type == INPUT_PASTED) {
        collect_paste(app, input.key);
        return;
    }
    app->display.now = app->services.last_input = now;
    if (app->services.line.heard_at != NEVER)
        app->services.line.heard_at = now;
    int screens_seen = app->screen_count;
    tick_screens(app);
    if (is_repeat_of_answer(app, input)) {
        note_held_key(app);
        return;
    }
    if (app->confirmation.state == ANSWERED && input.type != INPUT_HOVER)
        carry_out_answer(app);
    struct screen *screen = app_top_screen(app);
    /* Input that was meant for a screen which has just closed must not act on the one beneath. */
    if (!screen || app->quitting || app->screen_count < screens_seen)
        return;
    dispatch(app, screen, input);
    tick_screens(app);
}

void app_close_all(struct app *app, int64_t now)
{
    app->display.now = now;
    for (int i = 0; i < app->screen_count; i++)
        app->screens[i]->closed = true;
    remove_closed_screens(app);
}

void app_free(struct app *app)
{
    app_close_all(app, app->display.now);
    services_follow_zone(&app->services, app->display.now);
    services_free(&app->services);
    picture_close(&app->chosen_picture);
    text_free(&app->pasted);
    text_free(&app->display.copied);
    canvas_free(&app->display.canvas);
}

/* A line to share. It has nothing of the board or of the moves made. */
static void print_daily_win(enum puzzle puzzle, const struct daily_win *win)
{
    char date[DATE_BYTES];
    char time[TIME_BYTES];
    char moves[LINE_BYTES] = "";
    if (puzzle == PUZZLE_SLIDE)
        text_format(moves, sizeof moves, _(" and %d moves"), win->moves);
    printf(_("lianpin daily %s %s: won in %s%s, %s, streak %d"), date_format(date, win->day),
           puzzle_title(puzzle), format_time(time, win->time, false), moves,
           _(text_or(win->unranked_reason, N_("no aids"))), win->streak);
    putchar('\n');
}

bool app_check_welcome(struct app *app, struct problem *problem)
{
    char message[DOOR_MESSAGE_BYTES];
    if (door_is_closed(app->launch->host.folder, message))
        return REFUSE(problem, 0, "%s %s", _("The host is closed."),
                      text_or(message, _("Please try again later.")));
    if (players_is_banned(&app->services.store))
        return REFUSE(problem, 0, "%s", _("You are banned from this host."));
    return true;
}

int app_say_goodbye(struct app *app)
{
    struct problem problem;
    struct store *store = &app->services.store;
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        if (app->services.daily_wins[puzzle].day)
            print_daily_win(puzzle, &app->services.daily_wins[puzzle]);
    if (app->timed_out && app->services.lost_save[0])
        report("%s", _("You were idle for a long time."));
    else if (app->timed_out)
        report("%s", _("You were idle for a long time. Your game is saved."));
    if (app->services.lost_save[0])
        report(_("A game could not be saved: %s."), _(app->services.lost_save));
    if (!app_is_hosted(app))
        return EXIT_DONE;
    if (seat_was_replaced(store))
        report("%s", _("You have connected too often at once, so this oldest connection ends."));
    seat_describe(store, &(struct activity){0});
    players_note_seen(store, app_calendar(app));
    if (!app_check_welcome(app, &problem))
        return report_problem(NULL, &problem);
    return EXIT_DONE;
}

void *app_open(struct app *app, const struct screen_type *type, size_t size)
{
    assert(size >= sizeof(struct screen));
    struct screen *screen = NULL;
    if (app->screen_count < MAX_SCREENS)
        screen = calloc(1, size);
    if (!screen) {
        say_out_of_memory(&app->display);
        return NULL;
    }
    *screen = (struct screen){.type = type,
                              .app = app,
                              .display = &app->display,
                              .least_window = type->least_window,
                              .keys = type->keys};
    app->screens[app->screen_count++] = screen;
    app->canvas_is_stale = true;
    return screen;
}

bool app_is_showing(const struct screen *screen)
{
    const struct app *app = screen->app;
    return screen == app_top_screen(app) && !app->suspended && fits_window(screen);
}

struct screen *app_find_screen(const struct app *app, const struct screen_type *type)
{
    for (int i = 0; i < app->screen_count; i++)
        if (app->screens[i]->type == type && !app->screens[i]->closed)
            return app->screens[i];
    return NULL;
}

void app_load_settings(struct app *app)
{
    app->display.settings = settings_initial();
    preferences_load(&app->services.store, &app->display.settings);
    settings_override(&app->display.settings, &app->launch->overrides);
    apply_language(app);
}

void app_change_setting(struct app *app, enum setting setting, int value)
{
    app->display.settings.values[setting] = value;
    /* The bottom line shows a failure. */
    preferences_save(&app->services.store, setting, value);
    if (setting == SETTING_LANGUAGE)
        apply_language(app);
}
