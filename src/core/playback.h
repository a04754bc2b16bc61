/* The pace of auto-solve and replays: how many moves are due at a given time. */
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

/* A move was made just now: the next is due a whole beat later. */
void playback_count_from(struct playback *playback, int64_t now);

/* Goes one notch faster or slower. */
void playback_change_speed(struct playback *playback, bool faster, int64_t now);

/* Hands out the moves that are due. After a stall it carries on, and does not rush to catch up. */
int playback_take_due(struct playback *playback, int64_t now);

int64_t playback_next_due(const struct playback *playback);

/* Milliseconds between moves; 0 unless it is running. */
static inline int playback_beat(const struct playback *playback)
{
    return playback->running ? 1000 / playback->speed : 0;
}

/* A speed at which a plan of this length is neither a blur nor a long wait. */
int playback_fitting_speed(int slowest, int moves);

#endif
