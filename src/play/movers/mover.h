/* Whatever makes moves by itself: auto-solve, a replay, a rival or a ghost. */
#ifndef PLAY_MOVERS_MOVER_H
#define PLAY_MOVERS_MOVER_H

#include "base/numbers.h"
#include "core/game.h"
#include "core/playback.h"
#include "play/services/news.h"

/* The first member of each kind of mover. */
struct mover {
    /* Gives the next event if one is due. It is asked again at once, until it has none. */
    bool (*next)(struct mover *mover, const struct game *game, int64_t now, struct event *event);
    int64_t due; /* once it has none: when to ask again; NEVER if it waits for something else */
    int beat;    /* milliseconds between its moves; 0 while it goes a step at a time */
    bool has_given_up;
};

static inline void mover_wait_for(struct mover *mover, const struct playback *playback)
{
    mover->due = playback->running ? playback_next_due(playback) : NEVER;
}

/* Plays whatever is due in a game that is only watched, and tells the listener of each event.
 * Returns when to call again. */
int64_t mover_play(struct mover *mover, struct game *game, struct listener listener, int64_t now);

#endif
