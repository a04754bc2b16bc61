/* The stack of screens, and what they share. It never reads a clock or a terminal: time and input
 * are passed in, and what to show is on the canvas. Times are in milliseconds. */
#ifndef UI_RUNTIME_APP_H
#define UI_RUNTIME_APP_H

#include "core/launch.h"
#include "play/services/services.h"
#include "term/input.h"
#include "ui/widgets/display.h"

enum {
    /* Longer than the gap between the repeats of a held key, even on a slow keyboard. */
    KEY_REPEAT_MS = 200,
    MAX_SCREENS = 12 /* the deepest way in has nine */
};

/* The first member of every screen. */
struct screen {
    const struct screen_type *type;
    struct app *app;
    struct display *display; /* the app's */
    /* These two begin as the type has them. */
    struct extent least_window; /* in a smaller one, a notice takes the screen's place */
    enum key_scope keys;
    bool wants_hover;
    bool closed;
};

/* Only `draw` is required. */
struct screen_type {
    /* Only draws: it changes nothing but the canvas, and reads no database. */
    void (*draw)(const struct screen *screen, struct canvas *canvas);
    /* Fits the top screen to the window and to its own state, before it acts and before it is
     * drawn. */
    void (*lay_out)(struct screen *screen, const struct canvas *canvas);
    /* Gets every command but Back, Quit and Pixels. */
    void (*act)(struct screen *screen, struct command command);
    /* NULL if a command may go ahead at once. Else a question with a %s for its key, marked with
     * N_: the command then has to be given twice. */
    const char *(*question)(const struct screen *screen, struct command command);
    /* Back closes a screen, unless this finds another use for it and returns true. */
    bool (*use_back)(struct screen *screen);
    /* Sees a key before it becomes a command, and returns whether it used it. */
    bool (*use_key)(struct screen *screen, uint32_t key);
    /* A whole pasted text, in which the only control characters are tabs and newlines. */
    void (*paste)(struct screen *screen, const char *text);
    /* Before and after every input, and on every wake-up; for covered screens too. */
    void (*tick)(struct screen *screen);
    /* When it comes to the top: at first, and whenever a screen above it closes. */
    void (*surface)(struct screen *screen);
    void (*free)(struct screen *screen);

    struct extent least_window;
    enum key_scope keys;
    bool is_for_typing; /* letters are text there, and not commands */
};

/* A key that is held down also comes twice. Only a third press close behind the second gives it
 * away, so an answer by key waits a moment before it is carried out. */
struct confirmation {
    enum {
        NOTHING_ASKED,
        ASKED,
        ANSWERED,
        KEY_IS_HELD
    } state;
    const struct screen *screen; /* that was on top */
    struct command command;
    int64_t waits_until; /* for the key to come again */
};

struct app {
    const struct launch *launch;
    struct services services;
    struct display display;
    struct picture chosen_picture; /* with no name, each level has its own */

    struct screen *screens[MAX_SCREENS];
    int screen_count;
    const struct screen *surfaced; /* the last to be told that it is on top */
    bool canvas_is_stale;          /* it shows another screen, or another size */
    bool has_lost_screen;          /* one closed by itself; the loop clears this */
    bool wants_pixels_switched;    /* the loop sees to it */

    struct confirmation confirmation;
    struct text pasted; /* so far */
    bool suspended, quitting, timed_out;
};

/* For the loop. */
void app_init(struct app *app, const struct launch *launch, int wake_descriptor, int64_t now);
void app_set_look(struct app *app, struct look look);
bool app_resize(struct app *app, int width, int height);
void app_input(struct app *app, struct input input, int64_t now);
/* Brings the canvas up to date, and returns when to call again. */
int64_t app_tick(struct app *app, int64_t now);
/* Whether the terminal should report the pointer as it moves. */
bool app_wants_hover(const struct app *app);
void app_close_all(struct app *app, int64_t now);
/* False if the host is closed, or has banned the player. */
bool app_check_welcome(struct app *app, struct problem *problem);
/* Prints what the player must still know once the screen has gone. Returns the exit status. */
int app_say_goodbye(struct app *app);
void app_free(struct app *app);

/* Puts a zeroed screen of `size` bytes on top. On failure it tells the player and returns NULL. */
void *app_open(struct app *app, const struct screen_type *type, size_t size);

/* The top screen that is not closed, or NULL. */
struct screen *app_top_screen(const struct app *app);

/* On top, and in a window that is large enough. */
bool app_is_showing(const struct screen *screen);

/* The lowest open screen of that type, or NULL. */
struct screen *app_find_screen(const struct app *app, const struct screen_type *type);
/* The action that waits to be confirmed, or ACTION_NONE. */
enum action app_action_in_question(const struct app *app);
/* Sends a command to the top screen, or asks first. */
void app_command(struct app *app, struct command command);

/* Loads the player's stored settings, and lets the command line override them. */
void app_load_settings(struct app *app);
void app_change_setting(struct app *app, enum setting setting, int value);

static inline bool app_is_hosted(const struct app *app)
{
    return app->launch->host.folder != NULL;
}

/* Milliseconds since 1970. */
static inline int64_t app_calendar(const struct app *app)
{
    return services_calendar(&app->services, app->display.now);
}

static inline int app_today(const struct app *app)
{
    return services_today(&app->services, app->display.now);
}

#endif
