/* Tells auto-solve and replays how many moves are due at a given time. Moves are counted from when
 * the speed was set, not from the move before, so late frames do not slow the play down. */
#ifndef CORE_PLAYBACK_H
#define CORE_PLAYBACK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PLAYBACK_MAX_SPEED = 1000
};

/* Times are in milliseconds. */
struct playback {
    int speed; /* moves a second */
    bool running;
    int64_t started; /* at this speed */
    int64_t paced;   /* moves handed out since then */
};

/* The first move is due at once. */
void playback_run(struct playback *playback, int64_t now);

/* Call this when a move has just been made. The next is then due a whole beat later. */
void playback_count_from(struct playback *playback, int64_t now);

/* Goes one notch faster or slower. */
void playback_change_speed(struct playback *playback, bool faster, int64_t now);

/* Hands out the moves that are due. After a stall it carries on, and does not rush to catch up. */
int playback_take_due(struct playback *playback, int64_t now);

int64_t playback_next_due(const struct playback *playback);

/* Returns the milliseconds between moves, or 0 unless it is running. */
static inline int playback_beat(const struct playback *playback)
{
    return playback->running ? 1000 / playback->speed : 0;
}

/* Returns a speed at which a plan of this length is neither a blur nor a long wait. */
int playback_fitting_speed(int slowest, int moves);

#endif
