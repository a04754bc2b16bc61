/* Beam search: after each move, keep only the positions that score best. */
#ifndef CORE_SLIDE_BEAM_H
#define CORE_SLIDE_BEAM_H

#include "core/slide/pace.h"
#include "core/slide/score.h"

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
