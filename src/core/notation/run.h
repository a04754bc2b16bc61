/* Gathers rows that follow one another, up to whatever ends a board. */
#ifndef CORE_NOTATION_RUN_H
#define CORE_NOTATION_RUN_H

#include "core/notation/margins.h"
#include "core/notation/pieces.h"

enum {
    /* One more than any board with its margins, so that a full run is known to be too long. */
    RUN_MAX_ROWS = GRID_MAX_ROWS + MOST_MARGIN_ROWS + 1
};

struct run {
    struct piece_reader pieces;
    struct piece waiting; /* read, and not yet used */
    struct notes notes;   /* that have not yet gone out with a board */
    struct problem fault; /* of a PIECE_BAD */
    /* Spare rows let a list of strings spread out below any margin. */
    struct grid_row rows[RUN_MAX_ROWS + GRID_MAX_ROWS];
    struct text texts[RUN_MAX_ROWS];
};

/* `run` has to be all zeros. */
void run_start(struct run *run, enum puzzle puzzle, struct source source);
void run_finish(struct run *run);

struct piece run_take(struct run *run);

/* Passes over what lies between boards, and peeks at what comes then. */
enum piece_type run_skip_gap(struct run *run);

/* Takes up to `most` rows, uncut, in place of those before. There may turn out to be none. */
bool run_gather(struct run *run, int most, struct grid *grid, struct problem *problem);

#endif
