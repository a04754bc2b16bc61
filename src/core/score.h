/* Points and combos in Link-Up. They follow from the times of the pairs, so no record holds them.
 * The arcade is ranked by these numbers: changing one needs a new version of the record format. */
#ifndef CORE_SCORE_H
#define CORE_SCORE_H

#include <stdint.h>

enum {
    COMBO_MS = 3000 /* the longest gap between two pairs of a combo */
};

/* Start from {0}. */
struct score {
    int points;
    int combo; /* pairs in the current streak of quick ones */
    int longest_combo;
    int64_t last_pair;             /* its time on the game's clock */
    int pair_points, combo_points; /* what that pair earned, by itself and by being quick */
};

/* A pair is worth more in each stage of the arcade. Any other game counts as its first, 0. */
void score_pair(struct score *score, int stage, int64_t time);

#endif
