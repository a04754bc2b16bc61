#include "ui/widgets/display.h"

#include "system/language.h"

#include <assert.h>
#include <ctype.h>

void say(struct display *display, enum tone tone, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(display->message, sizeof display->message, format, arguments);
    va_end(arguments);
    display->message_tone = tone;
}

void ring_bell(struct display *display)
{
    if (display_setting(display, SETTING_SOUND))
        display->bell = true;
}

void say_with_keys(struct display *display, enum tone tone, const char *message)
{
    with_keys(display->message, sizeof display->message, message);
    display->message_tone = tone;
}

void say_reason(struct display *display, enum tone tone, const char *reason)
{
    say(display, tone, _("%s."), reason);
    if (display->message[0] > 0)
        display->message[0] = (char)toupper(display->message[0]);
}

void say_problem(struct display *display, const struct problem *problem)
{
    say(display, TONE_BAD, "%s", _(problem->message));
}

void say_if_deleted(struct display *display, const char *refusal)
{
    if (refusal)
        say(display, TONE_BAD, "%s", _(refusal));
    else
        say(display, TONE_PLAIN, "%s", _("Deleted."));
}

void say_out_of_memory(struct display *display)
{
    say(display, TONE_BAD, "%s", _("Out of memory."));
}

void wake_at(struct display *display, int64_t time)
{
    display->wake = min_int64(display->wake, time);
}

void wake_for_clock(struct display *display, int64_t shown)
{
    /* In a hurry, the clock goes with whatever else is drawn within a second. */
    if (display->is_hurried)
        shown = 0;
    wake_at(display, display->now + 1000 - shown % 1000);
}

void wake_for_countdown(struct display *display, int64_t left, int step)
{
    wake_at(display, display->now + (left - 1) % step + 1);
}

bool is_before(struct display *display, int64_t time)
{
    if (display->now < time)
        wake_at(display, time);
    return display->now < time;
}

struct motion motion_start(const struct display *display, int duration)
{
    bool is_animated = display_setting(display, SETTING_ANIMATION) && !display->is_hurried;
    return (struct motion){display->now, is_animated ? duration : 0};
}

int motion_frame(struct display *display, struct motion motion, int frames)
{
    int64_t elapsed = display->now - motion.start;
    if (motion.duration == 0 || elapsed >= motion.duration)
        return frames;
    assert(frames > 0);
    int64_t frame = max_int64(0, elapsed) * frames / motion.duration;
    wake_at(display, motion.start + ((frame + 1) * motion.duration + frames - 1) / frames);
    return (int)frame;
}
