/* The arcade's stages, clock and score. Records are replayed against these numbers, so changing
 * one needs a new version of the record format. Times are milliseconds on the game's clock. */
#ifndef CORE_MODES_ARCADE_H
#define CORE_MODES_ARCADE_H

#include "core/rules.h"

enum {
    ARCADE_STAGES = 11,
    ARCADE_WIDTH = 16,
    ARCADE_HEIGHT = 9,
};

struct arcade_stage {
    enum link_shift shift;
    int kinds;
    int bar_ms;    /* what the time bar holds */
    int top_up_ms; /* for each pair */
};

extern const struct arcade_stage arcade_stages[ARCADE_STAGES];

/* The rules of a whole run. */
struct rules arcade_rules(void);
struct rules arcade_stage_rules(uint64_t run_seed, int stage);

/* The rules of one stage by itself. Its number counts from 1. */
struct rules arcade_practice_rules(int number);

/* How many stages a run has reached once it has taken so many pairs. */
int arcade_stages_reached(int pairs_taken);

/* What clearing a stage earns. */
struct arcade_reward {
    int lives, tips, shuffles;
};

struct arcade_reward arcade_reward_for(int stage);

#endif
