/* Sets the width of beams, so that a stock of work or time lasts for the moves still to be found.
 */
#ifndef CORE_SLIDE_BEAM_H
#define CORE_SLIDE_BEAM_H

#include "base/budget.h"
#include "core/slide/score.h"

/* Work is counted in positions made. */
struct pace {
    const struct budget *budget;
    bool is_timed;
    double work_left; /* unless timed */
    double seconds_kept_back;
    int moves_left;  /* expected */
    int spare_moves; /* allowed for, in case there are more */

    double speed; /* work a second */
    double seconds_at_mark, work_since_mark;
};

/* The same widths on every machine. The budget's time can only stop it. */
struct pace pace_by_work(const struct budget *budget, int work);

/* Uses all the budget's time, starting from the speed that `earlier` measured. */
struct pace pace_by_time(const struct pace *earlier);

/* Starts a beam with `moves` to go, its own and later ones. Returns the most width it will get. */
int pace_expect(struct pace *pace, int moves);

/* The width for the next move, after one that made `work` positions. 0 when time is up. */
int pace_next_width(struct pace *pace, int work);

/* Beam search: after each move, keep only the positions that score best. */
struct beam_task {
    const struct slide_board *board, *goal;
    enum beam_aim aim;
    int longest;   /* AIM_NEARER takes this many moves, unless it meets the goal */
    int expected;  /* moves of this beam and of any after it, for the pace */
    size_t memory; /* bytes */
    struct pace *pace;
};

/* False if it stalls, or runs out of time or memory. */
bool slide_beam(const struct beam_task *task, struct slide_plan *plan);

#endif
