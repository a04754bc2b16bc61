/* The stack of screens, and what they share. It never reads a clock or a terminal: time and input
 * are passed in, and what to show is on the canvas. Times are in milliseconds. */
#ifndef UI_APP_H
#define UI_APP_H

#include "base/rng.h"
#include "core/launch.h"
#include "core/slide/solve.h"
#include "picture/picture.h"
#include "store/pattern_files.h"
#include "store/store.h"
#include "term/canvas.h"
#include "term/input.h"
#include "ui/keys.h"
#include "ui/worker.h"

#define NEVER INT64_MAX

enum {
    MAX_SCREENS = 8
};

enum tone {
    TONE_PLAIN,
    TONE_QUIET,
    TONE_GOOD,
    TONE_BAD,
    TONE_BRIGHT
};

struct command {
    enum action action;
    int index; /* of the hotspot; -1 for a key */
};

/* The first member of every screen. */
struct screen {
    const struct screen_type *type;
    struct app *app;
    bool closed;
};

/* Only the first two are required. */
struct screen_type {
    void (*draw)(struct screen *screen, struct canvas *canvas);
    void (*act)(struct screen *screen, struct command command);
    /* Sees keys, pasted text and the wheel first, and returns whether it used them. */
    bool (*intercept)(struct screen *screen, struct input input);
    /* Before and after every input, and on every wake-up; for covered screens too. */
    void (*tick)(struct screen *screen);
    void (*free)(struct screen *screen);
};

struct app {
    const struct launch *launch;
    struct store store;
    struct settings settings;
    struct picture picture;        /* of the sliding game in hand */
    char chosen_picture[PATH_MAX]; /* empty for each level's own */
    struct rng seeds;
    struct worker worker;
    struct slide_solver slide_solver; /* the worker's alone */
    struct pattern_files tables;      /* the same */

    struct screen *screens[MAX_SCREENS];
    int screen_count;
    struct canvas canvas;
    bool canvas_is_stale, has_drawn;
    /* The line above the keys. It lasts until the next key or click. */
    char message[600];
    enum tone message_tone;

    int64_t now, wake;
    int64_t calendar_offset;
    int64_t last_input;
    bool suspended, quitting, timed_out, bell;
    bool wants_hover, is_typing; /* set by the screen as it draws */
};

/* For the loop. */
void app_init(struct app *app, const struct launch *launch, int wake_descriptor, int64_t now);
void app_set_look(struct app *app, struct look look);
bool app_resize(struct app *app, int width, int height);
void app_input(struct app *app, struct input input, int64_t now);
/* Brings the canvas up to date, and returns when to call again. */
int64_t app_tick(struct app *app, int64_t now);
void app_close_all(struct app *app, int64_t now);
void app_free(struct app *app);

/* Puts a zeroed screen of `size` bytes on top. On failure it tells the player and returns NULL. */
void *app_open(struct app *app, const struct screen_type *type, size_t size);

/* On top, and in a window that is large enough. */
bool app_is_showing(const struct screen *screen);

/* Sends a command to the top screen that is not closed. */
void app_command(struct app *app, struct command command);

void app_say(struct app *app, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
void app_ring(struct app *app);
void app_change_setting(struct app *app, enum setting setting, int value);

/* Makes it the picture of every sliding game from now on. On failure nothing changes. */
bool app_choose_picture(struct app *app, const char *name, struct problem *problem);

static inline bool app_is_hosted(const struct app *app)
{
    return app->launch->host.folder != NULL;
}

static inline int app_setting(const struct app *app, enum setting setting)
{
    return app->settings.values[setting];
}

/* Milliseconds since 1970. */
static inline int64_t app_calendar(const struct app *app)
{
    return app->now + app->calendar_offset;
}

void app_wake_at(struct app *app, int64_t time);

/* Whether `time` is still to come, in which case the app will wake for it. */
bool app_is_before(struct app *app, int64_t time);

struct motion {
    int64_t start;
    int duration;
};

/* A motion that starts now; an instant one if animation is off. */
struct motion app_motion(const struct app *app, int duration);

/* Which of its frames a motion is at, from 0; `frames` once it is over. Wakes for the next. */
int app_frame(struct app *app, struct motion motion, int frames);

#endif
