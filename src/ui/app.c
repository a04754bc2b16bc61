#include "ui/app.h"

#include "base/numbers.h"
#include "store/preferences.h"
#include "system/language.h"
#include "ui/widgets.h"

#include <stdlib.h>

void app_init(struct app *app, const struct launch *launch, int wake_descriptor, int64_t now)
{
    *app = (struct app){.launch = launch,
                        .settings = settings_initial(),
                        .seeds = rng_seeded(launch->entropy),
                        .worker.wake_descriptor = wake_descriptor,
                        .store.lock_file = -1,
                        .now = now,
                        .last_input = now,
                        .calendar_offset = launch->calendar - now};
}

static void apply_language(const struct app *app)
{
    bool has_hanzi = app->canvas.look.repertoire == REPERTOIRE_FULL;
    language_choose(has_hanzi ? (enum language)app_setting(app, SETTING_LANGUAGE)
                              : LANGUAGE_ENGLISH);
}

void app_set_look(struct app *app, struct look look)
{
    app->canvas.look = look;
    apply_language(app);
}

bool app_resize(struct app *app, int width, int height)
{
    app->canvas_is_stale = true;
    return canvas_resize(&app->canvas, width, height);
}

static struct screen *top_screen(const struct app *app)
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
        free(screen);
        app->canvas_is_stale = true;
    }
    app->quitting |= app->screen_count == 0;
}

static void draw(struct app *app)
{
    struct screen *screen = top_screen(app);
    canvas_clear(&app->canvas, paper(NIGHT));
    app->wants_hover = app->is_typing = app->canvas_is_stale = false;
    if (screen)
        screen->type->draw(screen, &app->canvas);
    if (app->canvas.needed_width)
        draw_size_notice(&app->canvas);
}

/* A stale canvas is drawn first, because only drawing tells whether a screen fits. */
static void tick_screens(struct app *app)
{
    do {
        remove_closed_screens(app);
        if (app->canvas_is_stale)
            draw(app);
        for (int i = 0; i < app->screen_count; i++)
            if (app->screens[i]->type->tick && !app->screens[i]->closed)
                app->screens[i]->type->tick(app->screens[i]);
        remove_closed_screens(app);
    } while (app->canvas_is_stale);
    if (app->store.set_aside[0]) {
        app_say(app, TONE_BAD, _("The database was damaged. It is kept as %s."),
                app->store.set_aside);
        app->store.set_aside[0] = '\0';
    }
}

int64_t app_tick(struct app *app, int64_t now)
{
    app->now = now;
    app->wake = NEVER;
    if (app_is_hosted(app) &&
        !app_is_before(app, app->last_input + 1000LL * app->launch->host.idle_seconds))
        app->quitting = app->timed_out = true;
    tick_screens(app);
    draw(app);
    app->has_drawn = true;
    return app->wake;
}

void app_command(struct app *app, struct command command)
{
    struct screen *screen = top_screen(app);
    bool is_hidden = app->canvas.needed_width > 0;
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
    const struct hotspot *hotspot = canvas_hotspot_at(&app->canvas, input.x, input.y);
    if (input.type == INPUT_CLICK && hotspot) {
        app->message[0] = '\0';
        app_command(app, (struct command){(enum action)hotspot->action, hotspot->index});
    } else if (hotspot && hotspot->action == ACTION_CLICK && app->wants_hover) {
        app_command(app, (struct command){ACTION_HOVER, hotspot->index});
    }
}

static void press(struct app *app, struct screen *screen, struct input input)
{
    if (input.type == INPUT_KEY && input.key == KEY_CTRL_C) {
        app->quitting = true;
        return;
    }
    if (input.type == INPUT_KEY)
        app->message[0] = '\0';
    bool used =
        screen->type->intercept && app_is_showing(screen) && screen->type->intercept(screen, input);
    if (!used && input.type == INPUT_KEY)
        app_command(app, (struct command){action_of_key(input.key), -1});
}

void app_input(struct app *app, struct input input, int64_t now)
{
    app->now = app->last_input = now;
    tick_screens(app);
    struct screen *screen = top_screen(app);
    if (!screen || app->quitting)
        return;
    if (input.type != INPUT_CLICK && input.type != INPUT_HOVER)
        press(app, screen, input);
    else if (app_setting(app, SETTING_MOUSE))
        point_at(app, input);
    tick_screens(app);
}

void app_close_all(struct app *app, int64_t now)
{
    app->now = now;
    for (int i = 0; i < app->screen_count; i++)
        app->screens[i]->closed = true;
    remove_closed_screens(app);
}

void app_free(struct app *app)
{
    app_close_all(app, app->now);
    worker_stop(&app->worker);
    store_close(&app->store);
    pattern_files_unmap(&app->tables);
    slide_solver_free(&app->slide_solver);
    picture_close(&app->picture);
    canvas_free(&app->canvas);
}

void *app_open(struct app *app, const struct screen_type *type, size_t size)
{
    struct screen *screen = app->screen_count < MAX_SCREENS ? calloc(1, size) : NULL;
    if (!screen) {
        app_say(app, TONE_BAD, "%s", _("Out of memory."));
        return NULL;
    }
    *screen = (struct screen){.type = type, .app = app};
    app->screens[app->screen_count++] = screen;
    app->canvas_is_stale = true;
    return screen;
}

bool app_is_showing(const struct screen *screen)
{
    const struct app *app = screen->app;
    return screen == top_screen(app) && !app->suspended && !app->canvas.needed_width;
}

void app_say(struct app *app, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(app->message, sizeof app->message, format, arguments);
    va_end(arguments);
    app->message_tone = tone;
}

void app_ring(struct app *app)
{
    app->bell |= app_setting(app, SETTING_SOUND) != 0;
}

void app_change_setting(struct app *app, enum setting setting, int value)
{
    app->settings.values[setting] = value;
    /* The bottom line shows a failure. */
    preferences_save(&app->store, setting, value);
    if (setting == SETTING_LANGUAGE)
        apply_language(app);
}

bool app_choose_picture(struct app *app, const char *name, struct problem *problem)
{
    struct picture picture;
    if (!picture_open(&picture, name, problem))
        return false;
    picture_close(&app->picture);
    app->picture = picture;
    text_format(app->chosen_picture, sizeof app->chosen_picture, "%s", picture.name);
    return true;
}

void app_wake_at(struct app *app, int64_t time)
{
    app->wake = min_int64(app->wake, time);
}

bool app_is_before(struct app *app, int64_t time)
{
    if (app->now < time)
        app_wake_at(app, time);
    return app->now < time;
}

struct motion app_motion(const struct app *app, int duration)
{
    return (struct motion){app->now, app_setting(app, SETTING_ANIMATION) ? duration : 0};
}

int app_frame(struct app *app, struct motion motion, int frames)
{
    int64_t elapsed = app->now - motion.start;
    if (motion.duration == 0 || elapsed >= motion.duration)
        return frames;
    int64_t frame = elapsed < 0 ? 0 : elapsed * frames / motion.duration;
    app_wake_at(app, motion.start + ((frame + 1) * motion.duration + frames - 1) / frames);
    return (int)frame;
}
