#include "ui/runtime/app.h"

#include "base/date.h"
#include "base/numbers.h"
#include "store/players.h"
#include "store/preferences.h"
#include "store/seats.h"
#include "system/language.h"
#include "system/report.h"
#include "ui/widgets/names.h"
#include "ui/widgets/widgets.h"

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
                                    .saving_trouble = app->services.store.error},
                        .last_input = now};
    services_start(&app->services, launch->entropy, wake_descriptor);
    app->services.calendar_offset = launch->calendar - now;
    app->services.speed = launch->speed;
    /* The first write of a run waits for the disk, so at home it comes after the first frame. */
    app->services.holds_saves = !app_is_hosted(app);
}

static void apply_language(const struct app *app)
{
    bool has_hanzi = look_has_hanzi(app->display.canvas.look);
    language_choose(has_hanzi ? (enum language)display_setting(&app->display, SETTING_LANGUAGE)
                              : LANGUAGE_ENGLISH);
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
    app->quitting |= app->screen_count == 0;
}

static void draw(struct app *app)
{
    struct screen *screen = app_top_screen(app);
    canvas_clear(&app->display.canvas, paper(NIGHT));
    app->display.wants_hover = app->display.is_typing = app->canvas_is_stale = false;
    app->display.can_go_back = app->screen_count > 1;
    if (screen)
        screen->type->draw(screen, &app->display.canvas);
    if (app->display.canvas.needed_width)
        draw_size_notice(&app->display.canvas);
}

static void surface_top_screen(struct app *app)
{
    struct screen *top = app_top_screen(app);
    if (top && top != app->surfaced && top->type->surface)
        top->type->surface(top);
    app->surfaced = top;
}

/* A stale canvas is drawn first, because only drawing tells whether a screen fits. */
static void tick_screens(struct app *app)
{
    do {
        remove_closed_screens(app);
        surface_top_screen(app);
        if (app->canvas_is_stale)
            draw(app);
        for (int i = 0; i < app->screen_count; i++)
            if (app->screens[i]->type->tick && !app->screens[i]->closed)
                app->screens[i]->type->tick(app->screens[i]);
        int screens_ticked = app->screen_count;
        remove_closed_screens(app);
        app->has_lost_screen |= app->screen_count < screens_ticked;
    } while (app->canvas_is_stale);
    if (app->services.store.set_aside[0]) {
        say(&app->display, TONE_BAD, _("The database was damaged. It is kept as %s."),
            app->services.store.set_aside);
        app->services.store.set_aside[0] = '\0';
    }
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
    if (app_is_hosted(app) &&
        !is_before(&app->display, app->last_input + 1000LL * app->launch->host.idle_seconds))
        app->quitting = app->timed_out = true;
    draw(app);
    app->services.holds_saves = app->services.was_nudged = false;
    if (app_is_hosted(app))
        services_tell_others(&app->services, display_setting(&app->display, SETTING_WATCHERS),
                             app->last_input);
    return app->display.wake;
}

void app_command(struct app *app, struct command command)
{
    struct screen *screen = app_top_screen(app);
    bool is_hidden = app->display.canvas.needed_width > 0;
    if (command.action == ACTION_QUIT)
        app->quitting = true;
    else if (screen && command.action != ACTION_NONE &&
             (!is_hidden || command.action == ACTION_BACK))
        screen->type->act(screen, command);
}

static void point_at(struct app *app, struct input input)
{
    /* Earlier input from the same read may have moved things. */
    draw(app);
    const struct hotspot *hotspot = canvas_hotspot_at(&app->display.canvas, input.x, input.y);
    if (input.type == INPUT_CLICK && hotspot) {
        app->display.message[0] = '\0';
        app_command(app, (struct command){(enum action)hotspot->action, hotspot->index});
    } else if (hotspot && hotspot->action == ACTION_CLICK && input.type == INPUT_RIGHT_CLICK) {
        app_command(app, (struct command){ACTION_RIGHT_CLICK, hotspot->index});
    } else if (input.is_held && app->display.wants_hover) {
        app_command(app, (struct command){ACTION_HOVER, -1});
    } else if (hotspot && hotspot->action == ACTION_CLICK && app->display.wants_hover) {
        app_command(app, (struct command){ACTION_HOVER, hotspot->index});
    }
}

static void collect_paste(struct app *app, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    app->pasted.failed |= app->pasted.length > MOST_PASTED_BYTES;
    text_add(&app->pasted, bytes, (size_t)utf8_encode(character, bytes));
}

static void finish_paste(struct app *app, struct screen *screen)
{
    if (screen->type->paste && app_is_showing(screen)) {
        app->display.message[0] = '\0';
        if (app->pasted.failed)
            say(&app->display, TONE_BAD, "%s", _("That is too much to paste."));
        else
            screen->type->paste(screen, text_string(&app->pasted));
    }
    text_free(&app->pasted);
}

static void press(struct app *app, struct screen *screen, struct input input)
{
    struct display *display = &app->display;
    bool is_key = input.type == INPUT_KEY;
    if (is_key && input.key == KEY_CTRL_C) {
        app->quitting = true;
        return;
    }
    if (is_key && !display->is_typing)
        input.key = key_as_typed_in_ascii(input.key);
    enum action action = is_key ? action_of_key(screen->type->keys, input.key) : ACTION_NONE;
    if (is_key && display->is_typing)
        action = action_while_typing(input.key);
    if (is_key && input.key & KEY_WITH_ALT && action == ACTION_NONE)
        return;
    if (is_key)
        display->message[0] = '\0';
    if (screen->type->intercept && app_is_showing(screen) && screen->type->intercept(screen, input))
        return;
    if (is_key && action == ACTION_NONE && input.key >= 0xa0 && input.key < UTF8_INVALID)
        say(display, TONE_BRIGHT, "%s",
            _("Switch your keyboard to English for the letter keys. The arrows still work."));
    app_command(app, (struct command){action, -1});
}

void app_input(struct app *app, struct input input, int64_t now)
{
    if (input.type == INPUT_PASTED) {
        collect_paste(app, input.key);
        return;
    }
    app->display.now = app->last_input = now;
    if (app->services.line.heard_at != NEVER)
        app->services.line.heard_at = now;
    int screens_seen = app->screen_count;
    tick_screens(app);
    struct screen *screen = app_top_screen(app);
    /* Input that was meant for a screen which has just closed must not act on the one beneath. */
    if (!screen || app->quitting || app->screen_count < screens_seen)
        return;
    if (input.type == INPUT_PASTE_END)
        finish_paste(app, screen);
    else if (input.type != INPUT_CLICK && input.type != INPUT_RIGHT_CLICK &&
             input.type != INPUT_HOVER)
        press(app, screen, input);
    else if (display_setting(&app->display, SETTING_MOUSE))
        point_at(app, input);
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
    services_free(&app->services);
    picture_close(&app->chosen_picture);
    text_free(&app->pasted);
    text_free(&app->display.to_copy);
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
           win->unranked_reason ? _(win->unranked_reason) : _("no aids"), win->streak);
    putchar('\n');
}

int app_say_goodbye(struct app *app)
{
    struct store *store = &app->services.store;
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        if (app->services.daily_wins[puzzle].day)
            print_daily_win(puzzle, &app->services.daily_wins[puzzle]);
    if (app->timed_out)
        report("%s", app->services.lost_save[0]
                         ? _("You were idle for a long time.")
                         : _("You were idle for a long time. Your game is saved."));
    if (app->services.lost_save[0])
        report(_("A game could not be saved: %s."), _(app->services.lost_save));
    if (!app_is_hosted(app))
        return EXIT_DONE;
    if (seat_was_replaced(store))
        report("%s", _("You have connected too often at once, so this oldest connection ends."));
    seat_describe(store, &(struct activity){0});
    players_note_seen(store, app_calendar(app));
    return players_is_banned(store) ? report("%s", _("You are banned from this host.")) : EXIT_DONE;
}

void *app_open(struct app *app, const struct screen_type *type, size_t size)
{
    struct screen *screen = app->screen_count < MAX_SCREENS ? calloc(1, size) : NULL;
    if (!screen) {
        say_out_of_memory(&app->display);
        return NULL;
    }
    *screen = (struct screen){.type = type, .app = app, .display = &app->display};
    app->screens[app->screen_count++] = screen;
    app->canvas_is_stale = true;
    return screen;
}

bool app_is_showing(const struct screen *screen)
{
    const struct app *app = screen->app;
    return screen == app_top_screen(app) && !app->suspended && !app->display.canvas.needed_width;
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
