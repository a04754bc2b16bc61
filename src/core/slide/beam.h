/* A beam search keeps only the positions that score best (score.h) after each move. A pace sets how
 * many those are, so that a stock of work or time lasts for the moves still to be found, also over
 * several beams. */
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

/* This pace gives the same widths on every machine. The budget's time can only stop it. */
struct pace pace_by_work(const struct budget *budget, int work);

/* Uses all the budget's time, starting from the speed that `earlier` measured. */
struct pace pace_by_time(const struct pace *earlier);

struct beam_task {
    const struct slide_board *board, *goal;
    enum beam_aim aim;
    int longest;   /* AIM_NEARER takes this many moves, unless it meets the goal */
    int expected;  /* moves of this beam and of any after it, for the pace */
    size_t memory; /* bytes */
    struct pace *pace;
};

/* Returns false if it stalls, or runs out of time or memory. */
bool slide_beam(const struct beam_task *task, struct slide_plan *plan);

#endif
