/* Whatever makes moves by itself, such as auto-solve or a replay. */
#ifndef PLAY_MOVER_H
#define PLAY_MOVER_H

#include "core/game.h"

/* The first member of each kind of mover. */
struct mover {
    /* Gives the next event if one is due. It is asked again at once, until it has none. */
    bool (*next)(struct mover *mover, const struct game *game, int64_t now, struct event *event);
    int64_t due; /* once it has none: when to ask again; NEVER if it waits for something else */
    int beat;    /* milliseconds between its moves; 0 while it goes a step at a time */
    bool has_given_up;
};

#endif
