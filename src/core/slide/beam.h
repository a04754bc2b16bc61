/* Beam search: after each move, keep only the positions whose tiles are nearest home. */
#ifndef CORE_SLIDE_BEAM_H
#define CORE_SLIDE_BEAM_H

#include "core/slide/board.h"

#include <stddef.h>

struct beam_task {
    const struct slide_board *board;
    bool top_row_only;
    /* How much more a far tile weighs than a near one: the power of its distance. */
    double power;
    int widest, longest;
    /* How many positions to keep after `depth` moves, given how many were just kept; 0 gives up. */
    int (*width)(void *context, int depth, int kept);
    void *context;
};

/* What each unit of width costs. */
size_t beam_bytes_a_position(int cells, int longest);

/* Adds the moves to `plan`. False if it stalls, gives up or runs out of memory. */
bool slide_beam(const struct beam_task *task, struct slide_plan *plan);

#endif
