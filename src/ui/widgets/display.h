/* What drawing needs, and no more: the canvas, the settings, the time and the message line. Times
 * are in milliseconds. */
#ifndef UI_WIDGETS_DISPLAY_H
#define UI_WIDGETS_DISPLAY_H

#include "base/numbers.h"
#include "base/problem.h"
#include "core/settings.h"
#include "term/canvas/canvas.h"
#include "ui/keys/key_names.h"

enum tone {
    TONE_PLAIN,
    TONE_QUIET,
    TONE_FAINT,
    TONE_GOOD,
    TONE_BAD,
    TONE_BRIGHT
};

struct display {
    struct canvas canvas;
    struct settings settings;
    int64_t now, wake;

    /* The line above the keys. It lasts until the next key or click. */
    char message[600];
    enum tone message_tone;
    bool bell;
    /* A solve's notation goes to the terminal's clipboard with the next frame, and shows over the
     * screen until the next command. */
    struct text copied;
    bool sends_copy, shows_copy;

    const char *saving_trouble;  /* empty if there is none */
    bool can_go_back, is_typing; /* which decide the keys that leave */
    bool is_hurried;             /* nothing is to be animated, whatever the setting */
    bool has_told_of_runs;       /* that a setting lets one click slide several tiles */
};

static inline int display_setting(const struct display *display, enum setting setting)
{
    return display->settings.values[setting];
}

void say(struct display *display, enum tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* For a message of our own that names keys, as with_keys takes it. */
void say_with_keys(struct display *display, enum tone tone, const char *message);
/* Makes a sentence of a phrase. */
void say_reason(struct display *display, enum tone tone, const char *reason);
void say_problem(struct display *display, const struct problem *problem);
void say_out_of_memory(struct display *display);
/* `refusal` is NULL, or a sentence marked with N_. */
void say_if_deleted(struct display *display, const char *refusal);

/* If the player wants sound. */
void ring_bell(struct display *display);

void wake_at(struct display *display, int64_t time);

/* Wakes for the next second of a running clock that shows this time. */
void wake_for_clock(struct display *display, int64_t shown);
/* Wakes when the time that is left next reaches a multiple of `step`. */
void wake_for_countdown(struct display *display, int64_t left, int step);
/* Whether `time` is still to come, in which case there will be a frame for it. */
bool is_before(struct display *display, int64_t time);

struct motion {
    int64_t start;
    int duration;
};

/* A motion that starts now; an instant one if animation is off. */
struct motion motion_start(const struct display *display, int duration);

/* Which of its frames a motion is at, from 0; `frames` once it is over. Wakes for the next. */
int motion_frame(struct display *display, struct motion motion, int frames);

#endif
