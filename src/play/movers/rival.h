/* The mover that plays as a person might, at one of five strengths. Its moves and their times
 * follow from the board and a seed alone. So a resumed race finds it where it was, and everyone in
 * a room sees the same rival though no process runs it. `now` is the race's clock. */
#ifndef PLAY_MOVERS_RIVAL_H
#define PLAY_MOVERS_RIVAL_H

#include "base/rng.h"
#include "core/slide/method.h"
#include "play/movers/mover.h"

struct rival {
    struct mover mover;
    const struct skill *skill;
    struct rng rng;
    bool has_decided;
    struct event decided;

    struct link_board shuffled;
    struct method_step step;
    int moves_made;          /* of the step */
    enum slide_move mending; /* takes a slip back; or SLIDE_NO_MOVE */
};

void rival_start(struct rival *rival, int strength, uint64_t seed);

#endif
