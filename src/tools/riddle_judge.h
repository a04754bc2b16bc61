/* Measures how far a board is from being a good riddle, as one number for the annealing to lower.
 * The number adds up the ways in which the board misses its brief, from the exact odds of all its
 * positions (core/link/odds.h). */
#ifndef TOOLS_RIDDLE_JUDGE_H
#define TOOLS_RIDDLE_JUDGE_H

#include "core/link/shift.h"

/* What the first pairs that win have to show. */
enum idea {
    IDEA_OTHER_PARTNER = 1 << 0, /* one gives a tile of the obvious pair another partner */
    IDEA_OUTSIDE = 1 << 1,       /* all run round the board, and the obvious pair does not */
    IDEA_HOLE = 1 << 2,          /* one runs through a hole */
    IDEA_DETOUR = 1 << 3,        /* all run round the board or through a hole */
    IDEA_SHIFT = 1 << 4,         /* they are not those that would win without the shift */
};

struct brief {
    enum link_shift shift;
    unsigned ideas;
    double least_odds, most_odds;
    /* A careful player rules a pair out if all play after it ends within `foresight` more pairs,
     * or, where tiles stay put, if it leaves up to `knot_kinds` kinds that shut each other in. */
    int foresight, knot_kinds;
    /* So many pairs can follow the obvious one, so that its loss is not plain at once. */
    int least_bait;
};

struct judgement {
    double faults; /* 0 for a riddle that meets its brief */
    double odds;
};

/* Out of memory, it ends the program. */
struct judgement riddle_judge(const struct link_board *board, const struct brief *brief);

#endif
