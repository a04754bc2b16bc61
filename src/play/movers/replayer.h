/* The mover that plays a finished or stored game again. A step is an event that changes the board;
 * notes of aids go with the step before them. */
#ifndef PLAY_MOVERS_REPLAYER_H
#define PLAY_MOVERS_REPLAYER_H

#include "play/advice/review.h"
#include "play/movers/mover.h"

struct replayer {
    struct mover mover;
    struct game whole;
    struct review review; /* while there is one, the replay stops at each of its comments */
    struct playback playback;
    int step, step_count;
    int owed;
    bool has_just_stepped;
    bool is_in_real_time;
    int64_t clock_zero; /* while it runs in real time: when the game's clock would have read 0 */
};

/* Takes a copy of `game`, and starts `shown` at its beginning. With a `speed` of 0 it chooses one.
 * False when out of memory. */
bool replayer_start(struct replayer *replayer, const struct game *game, int speed,
                    struct game *shown);
void replayer_free(struct replayer *replayer);

/* Both stop it running. A step is played as a move, whereas going to a step is a jump. */
void replayer_step(struct replayer *replayer);
void replayer_go_to(struct replayer *replayer, struct game *shown, int step);

/* The step at which the whole game has had so many events. */
int replayer_step_at(const struct replayer *replayer, int events);

/* What the clock of the shown game reads. */
int64_t replayer_clock(const struct replayer *replayer, const struct game *shown, int64_t now);

/* The step of the next comment, going round to the start; the current step if there is none. */
int replayer_next_comment(const struct replayer *replayer);

#endif
