/* What a game of several stages keeps count of. In any other game it is all zero. Times are
 * milliseconds on the game's clock. */
#ifndef CORE_RUN_H
#define CORE_RUN_H

#include <stdbool.h>
#include <stdint.h>

struct stage_tally {
    int pairs, combos, time, best_combo;
};

struct run {
    int stage, stage_count; /* the first is 0 */
    bool over, beaten;

    int lives, tips, shuffles;
    bool stuck;
    int64_t deadline;

    int score;
    int combo; /* pairs in the current streak of quick ones */
    int64_t last_pair;
    int last_points; /* for that pair and its combo */
    struct stage_tally tally;
};

#endif
