/* The rules of both games written a second time, as plainly as possible, to judge the real code. */
#ifndef TESTS_SUPPORT_REFERENCE_H
#define TESTS_SUPPORT_REFERENCE_H

#include "core/link/path.h"
#include "core/link/shift.h"
#include "core/slide/board.h"

/* Walks every line of up to three runs cell by cell, and keeps the best. */
bool reference_path(const struct link_board *board, struct cell from, struct cell to,
                    struct link_path *best);

/* The board after a pair has gone and the tiles have crept, a step at a time, as far as they go. */
struct link_board reference_take(const struct link_board *board, struct link_pair pair,
                                 enum link_shift shift);

bool reference_clears(const struct link_board *board, enum link_shift shift,
                      const struct link_plan *plan);

/* Whether the letters are legal moves that end at the goal. */
bool reference_solves(const struct slide_board *board, const char *moves);

/* By counting inversions. */
bool reference_is_solvable(const struct slide_board *board);

#endif
