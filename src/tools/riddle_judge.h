/* What makes a board a good riddle, as a number for the search to lower. */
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
    int least_bait; /* pairs that can follow the obvious one, so that its loss is not plain at once
                     */
};

struct judgement {
    double faults; /* 0 for a riddle that meets its brief */
    double odds;
    double careful_odds; /* of one who takes any pair that cannot be ruled out */
};

/* False when out of memory. */
bool riddle_judge(const struct link_board *board, const struct brief *brief,
                  struct judgement *judgement);

#endif
