#include "core/playback.h"

#include "base/array.h"
#include "base/numbers.h"

enum {
    STALL_MS = 250,
    LONGEST_SHOW_SECONDS = 45
};

static const int notches[] = {1, 2, 3, 4, 6, 8, 12, 20, 30, 50, 100, 250, 500, PLAYBACK_MAX_SPEED};

void playback_run(struct playback *playback, int64_t now)
{
    playback->running = true;
    playback->started = now;
    playback->paced = 0;
}

void playback_count_from(struct playback *playback, int64_t now)
{
    playback->started = now;
    playback->paced = 1;
}

static int notch_above(int speed)
{
    for (int i = 0; i < COUNT_OF(notches); i++)
        if (notches[i] > speed)
            return notches[i];
    return PLAYBACK_MAX_SPEED;
}

static int notch_below(int speed)
{
    for (int i = COUNT_OF(notches) - 1; i >= 0; i--)
        if (notches[i] < speed)
            return notches[i];
    return 1;
}

void playback_change_speed(struct playback *playback, bool faster, int64_t now)
{
    int64_t was_due = playback_next_due(playback);
    playback->speed = faster ? notch_above(playback->speed) : notch_below(playback->speed);
    /* The next move must not be put off, or holding the key down would hold up the moves. */
    playback->started = min_int64(was_due, now + 1000 / playback->speed);
    playback->paced = 0;
}

int playback_take_due(struct playback *playback, int64_t now)
{
    if (!playback->running || now < playback_next_due(playback))
        return 0;
    if (now - playback_next_due(playback) > STALL_MS)
        playback_run(playback, now);
    int64_t due = (now - playback->started) * playback->speed / 1000 + 1 - playback->paced;
    playback->paced += due;
    return (int)due;
}

int64_t playback_next_due(const struct playback *playback)
{
    return playback->started + (playback->paced * 1000 + playback->speed - 1) / playback->speed;
}

int playback_fitting_speed(int slowest, int moves)
{
    return max_int(slowest, notch_above(moves / LONGEST_SHOW_SECONDS));
}
